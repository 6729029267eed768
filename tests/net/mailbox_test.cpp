#include "net/threads/mailbox.h"

#include <QThread>
#include <thread>

#include <gmock/gmock.h>

#include "tests/harness/waiting.h"

namespace facewire::test {
namespace {

TEST(Mailbox, WorksInOrderOnItsThreadAndHandsAFailureBack) {
    needQt();
    QThread thread;
    Mailbox mailbox;
    mailbox.moveToThread(&thread);
    thread.start();

    std::vector<int> done;
    std::thread::id worker;
    mailbox.post([&] { done.push_back(1); });
    EXPECT_THROW(mailbox.call([] { throw std::out_of_range("failed"); }), std::out_of_range);
    mailbox.post([&] { done.push_back(2); });
    mailbox.call([&] { worker = std::this_thread::get_id(); });
    EXPECT_THAT(done, testing::ElementsAre(1, 2));
    EXPECT_NE(worker, std::this_thread::get_id());

    thread.quit();
    thread.wait();
}

}  // namespace
}  // namespace facewire::test
