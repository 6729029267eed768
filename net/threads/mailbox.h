#pragma once

#include <QObject>
#include <functional>
#include <mutex>
#include <vector>

namespace facewire {

// Takes work from any thread, and does it in order on the thread that this object lives on.
// Qt only wakes that thread. The work passes under a standard mutex, which TSan can see, unlike
// the locks inside Qt's own queue.
class Mailbox : public QObject {
public:
    using Work = std::function<void()>;

    void post(Work work);

    // Also waits for the work, and throws what it threw. Not for this object's own thread.
    void call(const Work& work);

private:
    void customEvent(QEvent* event) override;

    std::mutex mutex_;
    std::vector<Work> waiting_;
};

}  // namespace facewire
