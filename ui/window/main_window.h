#pragma once

#include "ui/pages/page.h"

class QStackedWidget;

namespace facewire::ui {

class Guide;
class Rail;

// The rail, the page or the guide over it, and the live faces. A page is built when it is first
// opened.
class MainWindow : public QWidget {
public:
    explicit MainWindow(Controller& controller);

    void go(PageId id);

    // Brings it back from the tray or from behind other windows.
    void present();

    // Called on a close that should end the program.
    Action onQuit;

private:
    void followLanguage();
    void build();
    void buildSides();
    void fitPageWidth();
    void openGuide();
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
    bool showsGuide_;
    PageId current_ = PageId::Home;
    std::map<PageId, QWidget*> pages_;
    QWidget* content_ = nullptr;
    Column* railPlace_ = nullptr;
    Rail* rail_ = nullptr;
    Column* facesPlace_ = nullptr;
    QWidget* faces_ = nullptr;
    Column* middle_ = nullptr;
    QStackedWidget* bodies_ = nullptr;
    Guide* guide_ = nullptr;
};

}  // namespace facewire::ui
