#include "net/threads/mailbox.h"

#include <QCoreApplication>
#include <future>

namespace facewire {

void Mailbox::post(Work work) {
    {
        const std::lock_guard lock(mutex_);
        waiting_.push_back(std::move(work));
    }
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void Mailbox::call(const Work& work) {
    const auto task = std::make_shared<std::packaged_task<void()>>(std::cref(work));
    std::future<void> done = task->get_future();
    post([task] { (*task)(); });
    done.get();
}

void Mailbox::customEvent(QEvent* /*event*/) {
    std::vector<Work> due;
    {
        const std::lock_guard lock(mutex_);
        due.swap(waiting_);
    }
    for (const Work& work : due) {
        work();
    }
}

}  // namespace facewire
