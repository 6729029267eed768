#pragma once

#include "ui/face/face_view.h"
#include "ui/model/controller.h"

namespace facewire::ui {

// OBS finds a window by its title, so this is the same in every language.
inline constexpr const char* kFaceWindowTitle = "Facewire Face";

// The face alone on a plain colour, for OBS to capture. The settings open it and keep how it was
// left. It belongs to no other window, so it stays when the main one is hidden.
class FaceWindow : public FaceView {
public:
    explicit FaceWindow(Controller& controller);

private:
    void followSettings();
    void remember();

    void contextMenuEvent(QContextMenuEvent* event) override;
    bool event(QEvent* event) override;

    Controller& controller_;
    QSize rememberedSize_;
    QTimer rememberSoon_;
    QTimer sharpening_;
};

}  // namespace facewire::ui
