#include <atomic>
#include <condition_variable>
#include <future>
#include <mutex>
#include <thread>

#include <windows.h>

#include "app/platform/stop_requests.h"

namespace facewire {
namespace {

// Windows ends the program by force after five seconds.
constexpr std::chrono::seconds kLongestWait{4};

// The installer looks for this class, to close a running Facewire before it replaces the files.
constexpr const wchar_t* kWindowClass = L"FacewireStopRequests";

// Windows' callbacks carry no pointer of ours, and one may still be running as the program exits,
// so this is never destroyed.
struct Shared {
    std::mutex mutex;
    std::condition_variable cleared;
    std::function<void()> onStop;
    std::atomic<bool> interrupted = false;
};
Shared& shared = *new Shared;

void requestStop() {
    const std::lock_guard lock(shared.mutex);
    if (shared.onStop) {
        shared.onStop();
    }
}

// Windows ends the program as soon as the caller returns.
void stopAndWait() {
    requestStop();
    std::unique_lock lock(shared.mutex);
    shared.cleared.wait_for(lock, kLongestWait, [] { return !shared.onStop; });
}

BOOL WINAPI onConsoleEvent(DWORD event) {
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        stopAndWait();
        return TRUE;
    }
    requestStop();
    return shared.interrupted.exchange(true) ? FALSE : TRUE;
}

LRESULT CALLBACK onMessage(HWND window, UINT message, WPARAM wide, LPARAM extra) {
    if (message == WM_ENDSESSION && wide != FALSE) {
        stopAndWait();
        return 0;
    }
    if (message == WM_CLOSE) {
        requestStop();
        return 0;
    }
    return DefWindowProcW(window, message, wide, extra);
}

// A program that loads user32.dll, as Qt does, hears of a logoff only through a window. That must
// be a hidden top-level one: message-only windows get no broadcasts.
void runHiddenWindow(std::promise<DWORD>& threadId) {
    WNDCLASSW type{};
    type.lpfnWndProc = onMessage;
    type.hInstance = GetModuleHandleW(nullptr);
    type.lpszClassName = kWindowClass;
    RegisterClassW(&type);
    HWND window = CreateWindowExW(WS_EX_TOOLWINDOW, kWindowClass, L"Facewire", WS_POPUP, 0, 0, 0, 0,
                                  nullptr, nullptr, type.hInstance, nullptr);
    MSG message;
    PeekMessageW(&message, nullptr, 0, 0, PM_NOREMOVE);  // Makes sure that a queue exists.
    threadId.set_value(GetCurrentThreadId());
    while (GetMessageW(&message, nullptr, 0, 0) > 0) {
        DispatchMessageW(&message);
    }
    DestroyWindow(window);
}

}  // namespace

class StopRequests::Listener {
public:
    explicit Listener(std::function<void()> onStop) {
        setHandler(std::move(onStop));
        SetConsoleCtrlHandler(onConsoleEvent, TRUE);
        std::future<DWORD> id = started_.get_future();
        thread_ = std::thread(runHiddenWindow, std::ref(started_));
        threadId_ = id.get();
    }

    ~Listener() {
        setHandler(nullptr);
        shared.cleared.notify_all();
        PostThreadMessageW(threadId_, WM_QUIT, 0, 0);
        thread_.join();
        SetConsoleCtrlHandler(onConsoleEvent, FALSE);
    }

private:
    static void setHandler(std::function<void()> onStop) {
        const std::lock_guard lock(shared.mutex);
        shared.onStop = std::move(onStop);
        shared.interrupted = false;
    }

    std::promise<DWORD> started_;
    std::thread thread_;
    DWORD threadId_ = 0;
};

StopRequests::StopRequests(std::function<void()> onStop)
    : listener_(std::make_unique<Listener>(std::move(onStop))) {}

StopRequests::~StopRequests() = default;

}  // namespace facewire
