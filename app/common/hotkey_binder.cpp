#include "app/common/hotkey_binder.h"

namespace facewire {
namespace {

constexpr int kRetryMilliseconds = 2000;

// Neither system says when such a key is let go.
constexpr int kHeldMilliseconds = 20;

}  // namespace

HotkeyBinder::HotkeyBinder(Service& service) : service_(service) {
    retryTimer_.callOnTimeout(this, &HotkeyBinder::takeWaiting);
    heldTimer_.callOnTimeout(this, &HotkeyBinder::watchHeld);
    // Queued, since a hotkey's own action may change the settings.
    connect(&service, &Service::settingsChanged, this, &HotkeyBinder::followSettings,
            Qt::QueuedConnection);
    followSettings();
}

void HotkeyBinder::setSuspended(bool suspended) {
    isSuspended_ = suspended;
    followSettings();
}

void HotkeyBinder::followSettings() {
    std::vector<Hotkey> wanted = parseHotkeys(isSuspended_ ? "" : service_.settings().show.hotkeys);
    if (wanted == hotkeys_) {
        return;
    }
    for (const std::size_t place : std::exchange(down_, {})) {
        letGo(hotkeys_.at(place));
    }
    hotkeys_ = std::move(wanted);
    keys_.reset();
    waiting_.clear();
    if (!hotkeys_.empty()) {
        keys_.emplace([this](std::size_t place) { press(place); });
    }
    for (std::size_t place = 0; place < hotkeys_.size(); ++place) {
        waiting_.insert(place);
    }
    takeWaiting();
}

void HotkeyBinder::takeWaiting() {
    std::vector<BridgeProblem> problems;
    const GlobalKeys::Reach reach = keys_ ? keys_->reach() : GlobalKeys::Reach::Everywhere;
    if (reach != GlobalKeys::Reach::Everywhere) {
        problems.push_back({Symptom::NoHotkeys});
    }
    std::erase_if(waiting_, [&](std::size_t place) {
        return !keys_ || reach == GlobalKeys::Reach::Nowhere ||
               keys_->take(place, hotkeys_[place].keys);
    });
    for (const std::size_t place : waiting_) {
        problems.push_back({Symptom::HotkeyTaken, formatChord(hotkeys_[place].keys)});
    }
    service_.setOutsideProblems(std::move(problems));
    if (waiting_.empty()) {
        retryTimer_.stop();
    } else {
        retryTimer_.start(kRetryMilliseconds);
    }
}

void HotkeyBinder::press(std::size_t place) {
    if (place < hotkeys_.size() && down_.insert(place).second) {
        heldTimer_.start(kHeldMilliseconds);
        service_.act(formatAction(hotkeys_[place].action));
    }
}

void HotkeyBinder::watchHeld() {
    for (const std::size_t place : std::set(down_)) {
        if (!keys_ || !keys_->isDown(hotkeys_[place].keys)) {
            down_.erase(place);
            letGo(hotkeys_[place]);
        }
    }
    if (down_.empty()) {
        heldTimer_.stop();
    }
}

void HotkeyBinder::letGo(const Hotkey& hotkey) {
    if (const std::optional<ShowAction> end = endOf(hotkey.action)) {
        service_.act(formatAction(*end));
    }
}

}  // namespace facewire
