#include "ui/model/preview.h"

namespace facewire::ui {
namespace {

constexpr std::chrono::milliseconds kFrameInterval{33};

}  // namespace

Preview::Preview(Service& service) : service_(service) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.callOnTimeout(this, &Preview::readFrames);
    connect(&service, &Service::settingsChanged, this, &Preview::followSettings);
    connect(&service, &Service::statusChanged, this, [this] {
        if (const bool pretends = service_.status().pretendsLost; pretends != pretendsLost_) {
            pretendsLost_ = pretends;
            history_.restartMeasuring();
        }
        const RouteChoice& route = service_.status().route;
        if (route.layout != viewed_.layout || route.kind != viewed_.kind ||
            route.isUnsupported != viewed_.isUnsupported || route.isMapped != viewed_.isMapped ||
            route.isEarlierDecoder != viewed_.isEarlierDecoder) {
            viewLayoutSent();
        }
    });
    followSettings();
}

Preview::Shown Preview::shown(bool toOthers, Extent extent, bool exportsHead) const {
    const auto withItsHead = [&](Face face) {
        if (!turnsHead(extent, exportsHead)) {
            std::fill_n(face.angles.begin(), angle::LeftEyePitch, 0.F);
        }
        return face;
    };
    const BridgeStatus& status = service_.status();
    const PipelineOutput& output = history_.latest().output;
    if (extent == Extent::Tracked) {
        return {withItsHead(history_.latest().calibrated)};
    }
    if (extent == Extent::Drafted && trialFace_) {
        return {withItsHead(*trialFace_)};
    }
    if (status.paused) {
        return {};
    }
    // Only the decoder's face travels in our Ints.
    const bool isDecoded = viewed_.kind == RouteKind::Decoder && !viewed_.isUnsupported;
    const bool hasRecipe = viewed_.usesLayout() && viewed_.layout->recipe;
    const bool isWhole = extent != Extent::Sent;
    const Face& face = toOthers && (isDecoded || isWhole) ? viewerFace_ : output.face;
    return {withItsHead(isWhole ? face : asSent(face, status.route)),
            hasRecipe ? std::optional(toOthers ? viewer_->values() : output.moves) : std::nullopt,
            isWhole || viewed_.usesLayout() ? std::optional(output.reading) : std::nullopt,
            {viewed_.expressions(), toOthers ? viewer_->expression() : output.expression}};
}

// An avatar of which nothing is known is taken to be as the settings export it.
bool Preview::turnsHead(Extent extent, bool isExported) const {
    const RouteChoice& route = service_.status().route;
    const bool isSent = !route.lacksHead && (!route.isGuess || route.kind == RouteKind::Vrcft ||
                                             (route.usesLayout() && isExported));
    if (extent == Extent::Drafted) {
        return isExported;
    }
    return isSent || (extent != Extent::Sent && isExported);
}

SpokenMouth Preview::spoken() const {
    if (service_.status().paused) {
        return {};
    }
    const PipelineOutput& output = history_.latest().output;
    const Layout& layout = *viewed_.layout;
    const bool isOn = viewed_.usesLayout()
                          ? lipSyncIsOn(output, layout.recipe, layout.voiceOpensMouth)
                          : output.freesMouth(false);
    return isOn || viewed_.isGazeAndBlinkOnly() ? lipSync_.spoken() : SpokenMouth();
}

SpokenMouth Preview::spokenBy(const std::optional<Recipe>& draft, bool voiceOpensMouth,
                              Extent extent) const {
    const bool isLive = !service_.status().paused && !(extent == Extent::Drafted && trialFace_);
    return isLive && lipSyncIsOn(history_.latest().output, draft, voiceOpensMouth)
               ? lipSync_.spoken()
               : SpokenMouth();
}

bool Preview::isDrafting() const {
    return std::ranges::any_of(
        draftingWidgets_, [](const QPointer<QWidget>& one) { return one && one->isVisible(); });
}

void Preview::setCapturing(QWidget* widget, bool isOn) {
    if (isOn) {
        capturing_ = widget;
    } else if (capturing_ == widget) {
        capturing_.clear();
    }
}

void Preview::setRunning(bool running) {
    if (running) {
        timer_.start(kFrameInterval);
    } else {
        timer_.stop();
    }
}

void Preview::followSettings() {
    const BlinkSettings& blink = service_.settings().blink;
    const BlinkAim aim(blink.mode, blink.idleBpm, blink.speakingBpm);
    if (aim != blinkAim_) {
        blinkAim_ = aim;
        history_.restartMeasuring();
    }
    viewLayoutSent();
}

// The avatar may name another layout than the settings do.
void Preview::viewLayoutSent() {
    const Settings& settings = service_.settings();
    viewed_ = service_.status().route;
    viewer_ = std::make_unique<ViewerModel>(
        *viewed_.layout, settings.avatar, settings.window.previewSyncRate,
        viewed_.isEarlierDecoder ? ViewerModel::Decoder::Earlier : ViewerModel::Decoder::Current);
}

void Preview::readFrames() {
    for (const TraceFrame& frame : service_.bridge().readTrace(cursor_)) {
        history_.add(frame);
        viewerFace_ = viewer_->advance(frame.output);
        lipSync_.advance(frame.output);
    }
    Q_EMIT advanced();
}

}  // namespace facewire::ui
