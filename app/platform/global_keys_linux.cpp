#include <QSocketNotifier>
#include <QTimer>
#include <algorithm>
#include <cstdlib>
#include <map>
#include <optional>
#include <span>

#include <xcb/xcb.h>

#include "app/platform/global_keys.h"

namespace facewire {
namespace {

struct Free {
    void operator()(void* reply) const { std::free(reply); }
};
template <typename Reply>
using Owned = std::unique_ptr<Reply, Free>;

constexpr std::uint16_t kModifiers =
    XCB_MOD_MASK_CONTROL | XCB_MOD_MASK_1 | XCB_MOD_MASK_SHIFT | XCB_MOD_MASK_4;

// To X11, Caps Lock and Num Lock make another chord.
constexpr std::array<std::uint16_t, 4> kLocks{0, XCB_MOD_MASK_LOCK, XCB_MOD_MASK_2,
                                              XCB_MOD_MASK_LOCK | XCB_MOD_MASK_2};

std::uint16_t modifiersOf(const KeyChord& chord) {
    return (chord.ctrl ? XCB_MOD_MASK_CONTROL : 0) | (chord.alt ? XCB_MOD_MASK_1 : 0) |
           (chord.shift ? XCB_MOD_MASK_SHIFT : 0) | (chord.meta ? XCB_MOD_MASK_4 : 0);
}

}  // namespace

// A connection of its own, so that it works without a window too.
class GlobalKeys::System {
public:
    explicit System(std::function<void(std::size_t)> onPress)
        : onPress_(std::move(onPress)), connection_(xcb_connect(nullptr, nullptr)) {
        if (!isOpen()) {
            return;
        }
        const xcb_setup_t* setup = xcb_get_setup(connection_);
        root_ = xcb_setup_roots_iterator(setup).data->root;
        readKeyboard(*setup);
        notifier_.emplace(xcb_get_file_descriptor(connection_), QSocketNotifier::Read);
        QObject::connect(&*notifier_, &QSocketNotifier::activated, [this] { readEvents(); });
        // Waiting for a reply also takes events off the socket.
        leftovers_.setSingleShot(true);
        leftovers_.callOnTimeout([this] { readEvents(); });
    }

    ~System() {
        notifier_.reset();
        if (isOpen()) {
            // Waited for, so that the keys are free when they are next taken.
            const Owned<xcb_generic_error_t> ignored(xcb_request_check(
                connection_,
                xcb_ungrab_key_checked(connection_, XCB_GRAB_ANY, root_, XCB_MOD_MASK_ANY)));
        }
        xcb_disconnect(connection_);
    }

    bool isOpen() const { return xcb_connection_has_error(connection_) == 0; }

    bool take(std::size_t place, const KeyChord& chord) {
        const auto code = codes_.find(chord.x11Symbol);
        if (code == codes_.end()) {
            return true;  // This keyboard has no such key, so nobody has it either.
        }
        leftovers_.start(0);
        const std::uint16_t modifiers = modifiersOf(chord);
        const bool isTaken = std::ranges::all_of(kLocks, [&](std::uint16_t locks) {
            return !Owned<xcb_generic_error_t>(xcb_request_check(
                connection_,
                xcb_grab_key_checked(connection_, 0, root_, modifiers | locks, code->second,
                                     XCB_GRAB_MODE_ASYNC, XCB_GRAB_MODE_ASYNC)));
        });
        places_[{code->second, modifiers}] = place;
        return isTaken;
    }

    bool isDown(const KeyChord& chord) {
        leftovers_.start(0);
        const auto code = codes_.find(chord.x11Symbol);
        const Owned<xcb_query_keymap_reply_t> state(
            xcb_query_keymap_reply(connection_, xcb_query_keymap(connection_), nullptr));
        return state && code != codes_.end() &&
               (state->keys[code->second / 8] & (1U << (code->second % 8U))) != 0;
    }

private:
    void readKeyboard(const xcb_setup_t& setup) {
        const Owned<xcb_get_keyboard_mapping_reply_t> mapping(xcb_get_keyboard_mapping_reply(
            connection_,
            xcb_get_keyboard_mapping(connection_, setup.min_keycode,
                                     setup.max_keycode - setup.min_keycode + 1),
            nullptr));
        if (!mapping) {
            return;
        }
        const std::span symbols(xcb_get_keyboard_mapping_keysyms(mapping.get()),
                                xcb_get_keyboard_mapping_keysyms_length(mapping.get()));
        // A key that has the symbol unshifted comes first.
        const std::size_t levels = mapping->keysyms_per_keycode;
        for (std::size_t level = 0; level < levels; ++level) {
            for (std::size_t index = level; index < symbols.size(); index += levels) {
                codes_.try_emplace(symbols[index], setup.min_keycode + index / levels);
            }
        }
    }

    void readEvents() {
        while (const Owned<xcb_generic_event_t> event{xcb_poll_for_event(connection_)}) {
            if ((event->response_type & 0x7fU) != XCB_KEY_PRESS) {
                continue;
            }
            // Otherwise the game would get no other key for as long as this one is held.
            xcb_ungrab_keyboard(connection_, XCB_CURRENT_TIME);
            xcb_flush(connection_);
            const auto& press = reinterpret_cast<const xcb_key_press_event_t&>(*event);
            if (const auto found = places_.find({press.detail, press.state & kModifiers});
                found != places_.end()) {
                onPress_(found->second);
            }
        }
        if (notifier_ && !isOpen()) {
            notifier_->setEnabled(false);
        }
    }

    std::function<void(std::size_t)> onPress_;
    xcb_connection_t* connection_;
    xcb_window_t root_ = 0;
    std::map<xcb_keysym_t, xcb_keycode_t> codes_;
    std::map<std::pair<xcb_keycode_t, std::uint16_t>, std::size_t> places_;
    std::optional<QSocketNotifier> notifier_;
    QTimer leftovers_;
};

GlobalKeys::GlobalKeys(std::function<void(std::size_t)> onPress)
    : system_(std::make_unique<System>(std::move(onPress))) {}

GlobalKeys::~GlobalKeys() = default;

// Under Wayland, X11's keys come only while a program of X11's has the focus.
GlobalKeys::Reach GlobalKeys::reach() const {
    return !system_->isOpen()                               ? Reach::Nowhere
           : qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ? Reach::Everywhere
                                                            : Reach::SomePrograms;
}

bool GlobalKeys::take(std::size_t place, const KeyChord& chord) {
    return system_->take(place, chord);
}

bool GlobalKeys::isDown(const KeyChord& chord) const {
    return system_->isDown(chord);
}

}  // namespace facewire
