#pragma once

#include "ui/pages/page.h"

class QStackedWidget;

namespace facewire::ui {

// The rail of pages, the page itself, and the live faces. A page is built when it is first opened.
class MainWindow : public QWidget {
public:
    explicit MainWindow(Controller& controller);

    void go(PageId id);

    // Brings it back from the tray or from behind other windows.
    void present();

    // Called on a close that should end the program.
    Action onQuit;

private:
    struct Built {
        QPushButton* tab = nullptr;
        QWidget* body = nullptr;
        QWidget* aside = nullptr;
    };

    void build();
    QWidget* buildRail();
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool focusNextPrevChild(bool next) override;

    Controller& controller_;
    bool translated_ = false;
    bool isCompact_ = false;
    bool isExposed_ = true;
    PageId current_;
    std::map<PageId, Built> pages_;
    QWidget* content_ = nullptr;
    QStackedWidget* bodies_ = nullptr;
    QStackedWidget* asides_ = nullptr;
};

}  // namespace facewire::ui
