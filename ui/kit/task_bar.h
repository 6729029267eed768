#pragma once

#include "ui/kit/background_work.h"
#include "ui/kit/widgets.h"

class QProgressBar;

namespace facewire::ui {

// A progress bar and a Cancel button. It is hidden while there is no work.
class ProgressRow : public Column {
public:
    explicit ProgressRow(Action cancel);

    void setCaption(const QString& caption) { caption_->setText(caption); }
    void follow(const BackgroundWork& work);

private:
    QLabel* caption_;
    QProgressBar* bar_;
};

// The same, with work of its own.
class TaskBar : public ProgressRow {
public:
    TaskBar();

    void start(const QString& caption, BackgroundWork::Work work,
               BackgroundWork::Failure onFailure);

private:
    BackgroundWork work_;
};

}  // namespace facewire::ui
