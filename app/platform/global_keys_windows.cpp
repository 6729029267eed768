#include <vector>

#include <windows.h>

#include "app/platform/global_keys.h"

namespace facewire {

// A window that only gets messages, which the thread's event loop hands to it.
class GlobalKeys::System {
public:
    explicit System(std::function<void(std::size_t)> onPress) : onPress_(std::move(onPress)) {
        WNDCLASSW type{};
        type.lpfnWndProc = onMessage;
        type.hInstance = GetModuleHandleW(nullptr);
        type.lpszClassName = L"FacewireHotkeys";
        RegisterClassW(&type);
        window_ = CreateWindowExW(0, type.lpszClassName, L"", 0, 0, 0, 0, 0, HWND_MESSAGE, nullptr,
                                  type.hInstance, nullptr);
        SetWindowLongPtrW(window_, GWLP_USERDATA, reinterpret_cast<LONG_PTR>(this));
    }

    ~System() {
        for (const int id : taken_) {
            UnregisterHotKey(window_, id);
        }
        DestroyWindow(window_);
    }

    bool isOpen() const { return window_ != nullptr; }

    bool take(std::size_t place, const KeyChord& chord) {
        const UINT modifiers = (chord.ctrl ? MOD_CONTROL : 0) | (chord.alt ? MOD_ALT : 0) |
                               (chord.shift ? MOD_SHIFT : 0) | (chord.meta ? MOD_WIN : 0);
        const int id = static_cast<int>(place);
        if (RegisterHotKey(window_, id, modifiers | MOD_NOREPEAT, chord.windowsKey) == FALSE) {
            return false;
        }
        taken_.push_back(id);
        return true;
    }

private:
    static LRESULT CALLBACK onMessage(HWND window, UINT message, WPARAM wide, LPARAM extra) {
        if (message != WM_HOTKEY) {
            return DefWindowProcW(window, message, wide, extra);
        }
        reinterpret_cast<System*>(GetWindowLongPtrW(window, GWLP_USERDATA))->onPress_(wide);
        return 0;
    }

    std::function<void(std::size_t)> onPress_;
    HWND window_ = nullptr;
    std::vector<int> taken_;
};

GlobalKeys::GlobalKeys(std::function<void(std::size_t)> onPress)
    : system_(std::make_unique<System>(std::move(onPress))) {}

GlobalKeys::~GlobalKeys() = default;

GlobalKeys::Reach GlobalKeys::reach() const {
    return system_->isOpen() ? Reach::Everywhere : Reach::Nowhere;
}

bool GlobalKeys::take(std::size_t place, const KeyChord& chord) {
    return system_->take(place, chord);
}

bool GlobalKeys::isDown(const KeyChord& chord) const {
    return GetAsyncKeyState(static_cast<int>(chord.windowsKey)) < 0;
}

}  // namespace facewire
