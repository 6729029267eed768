#include "ui/model/controller.h"

#include <QRegularExpression>

#include "core/live/health/diagnosis/report.h"
#include "core/live/health/diagnosis/wording.h"
#include "core/settings/catalogue.h"
#include "ui/model/language.h"

namespace facewire::ui {
namespace {

constexpr std::size_t kWarningsShown = 3;

bool isPersons(const std::string& key) {
    return isSetting(key) && findSetting(key).scope == Setting::Scope::Person;
}

Action whileShown(QObject* owner, Action slot) {
    slot();
    return [widget = qobject_cast<QWidget*>(owner), slot = std::move(slot)] {
        if (widget == nullptr || (widget->isVisible() && !widget->window()->isMinimized())) {
            slot();
        }
    };
}

}  // namespace

Controller::Controller(Service& service, Platform platform)
    : service_(service), platform_(std::move(platform)), preview_(service), shelf_(service) {
    // These are connected before any widget's slot, so they run first.
    onSettings(this, [this] { useLanguage(settings().window.language); });
    connect(&service, &Service::statusChanged, this, &Controller::followTroubles);
    connect(&service, &Service::warned, this, &Controller::showWarnings);
    connect(&shelf_, &AvatarShelf::changed, this, [this] {
        if (selected().profile() != selectedProfile_) {
            selectedProfile_ = selected().profile();
            Q_EMIT reachChanged();
        }
    });
    connect(&service, &Service::acted, this, &Controller::showRefusal);
    connect(&exportJob_, &ExportJob::failedOutOfSight, this, &Controller::showFailedExport);
    connect(&exportJob_, &ExportJob::progressed, this, [this] {
        if (exportJob_.work().isBusy()) {
            notices_.erase("export");
        }
    });
    connect(&service, &Service::statusChanged, this, [this] {
        if (const std::string worn = service_.wornAvatar(); worn != worn_) {
            worn_ = worn;
            setReach(Reach::Usual);
        }
    });
    service.poll();
}

bool Controller::offersReach() const {
    return settings().profile == kDefaultProfile
               ? configuration().avatars().entries().size() > 1 &&
                     configuration().avatars().find(service_.wornAvatar())
               : settings().sharing.shares;
}

void Controller::setReach(Reach reach) {
    if (reach != reach_) {
        reach_ = reach;
        Q_EMIT reachChanged();
    }
}

bool Controller::isChanged(const std::string& key) const {
    return reach_ == Reach::ThisAvatar && isPersons(key) ? configuration().isAvatarsOwn(key)
                                                         : configuration().isChanged(key);
}

bool Controller::areSidesLinked(std::size_t shape) const {
    const auto& tunings = settings().calibration.shapes;
    return hasSide(shape) && !partedShapes_.contains(std::min(shape, mirroredShape(shape))) &&
           tunings.at(shape) == tunings.at(mirroredShape(shape));
}

void Controller::linkSides(std::size_t shape, bool linked) {
    const std::size_t left = std::min(shape, mirroredShape(shape));
    SettingValues values;
    if (linked) {
        partedShapes_.erase(left);
        for (const std::string_view field : kShapeFields) {
            const SettingValue value = configuration().value(shapeKey(shape, field));
            if (const std::string other = shapeKey(mirroredShape(shape), field);
                configuration().value(other) != value) {
                values[other] = value;
            }
        }
    } else {
        partedShapes_.insert(left);
    }
    set(values);
}

void Controller::editSelected(SettingsChange change, bool isDrag) {
    change.reach = Reach::ThisAvatar;
    change.profile = isAnotherSelected() ? selected().profile() : "";
    apply(std::move(change), isDrag);
}

Notice Controller::editAvatars(const std::function<void(Configuration&)>& edit) {
    try {
        service_.editProfiles(edit);
        return {};
    } catch (const UserError& error) {
        return failure(Ui::tr("That was not done"), error);
    }
}

void Controller::apply(SettingsChange change, bool isDrag) {
    notices_.erase("setting");
    if (const Notice refusal = tryApply(std::move(change), isDrag); refusal != Notice()) {
        notices_["setting"] = refusal;
    }
}

Notice Controller::tryApply(SettingsChange change, bool isDrag) {
    const bool isOfThePerson =
        std::ranges::any_of(change.resets, isPersons) ||
        std::ranges::any_of(change.values, [](const auto& one) { return isPersons(one.first); });
    if (isOfThePerson && offersReach()) {
        change.reach = std::max(change.reach, reach_);
    } else {
        change.reach = Reach::Usual;
    }
    try {
        if (isDrag) {
            shelf_.whileDragging([&] { service_.apply(change, isDrag); });
        } else {
            service_.apply(change);
        }
        return {};
    } catch (const UserError& error) {
        return failure(Ui::tr("That value cannot be used"), error);
    }
}

void Controller::restoreSettings() {
    try {
        service_.restoreSettings();
    } catch (const UserError& error) {
        notices_[Symptom::SettingsUnusable] = failure(Ui::tr("That could not be changed"), error);
    }
}

void Controller::setFaceWindowShown(bool shown) {
    showsFaceWindow_ = shown;
    followShownWindows();
}

void Controller::followShownWindows() {
    const bool showsAny = showsMainWindow_ || showsFaceWindow_;
    preview_.setRunning(showsAny);
    if (showsAny) {
        shelf_.inUse().wake();
    }
}

void Controller::setShown(bool shown) {
    showsMainWindow_ = shown;
    followShownWindows();
    service_.setWatched(shown);
    service_.poll();
}

void Controller::onSettings(QObject* owner, Action slot) {
    slot();
    // One slot for both signals, since it may keep a state. The reset buttons depend on the reach.
    const auto shared = [one = std::make_shared<Action>(std::move(slot))] { (*one)(); };
    connect(&service_, &Service::settingsChanged, owner, shared);
    connect(this, &Controller::reachChanged, owner, shared);
}

void Controller::onStatus(QObject* owner, Action slot) {
    connect(&service_, &Service::statusChanged, owner, whileShown(owner, std::move(slot)));
}

void Controller::onFrames(QObject* owner, Action slot) {
    connect(&preview_, &Preview::advanced, owner, whileShown(owner, std::move(slot)));
}

void Controller::onSelected(QObject* owner, Action slot) {
    slot();
    connect(&selected(), &OwnAvatar::changed, owner, std::move(slot));
}

void Controller::onShelf(QObject* owner, Action slot) {
    slot();
    connect(&shelf_, &AvatarShelf::changed, owner, std::move(slot));
}

void Controller::dismiss(const Subject& subject) {
    notices_.erase(subject);
    service_.poll();
}

void Controller::warn(const Warnings& warnings) {
    for (const Phrase& warning : warnings) {
        platform_.logWarning(warning.english());
    }
    showWarnings(warnings);
}

Notice Controller::failure(const QString& heading, const std::exception& error) const {
    const UserError worded = asUserError(error);
    platform_.logWarning(worded.what());
    return {Tone::Bad, heading, discreet(qt(worded.phrase().translated()))};
}

Notice Controller::messageOf(const Finding& finding, Advice advice) const {
    // Such as "(--phone)" and "(idle.when_afk)", which are for the commands.
    static const QRegularExpression kOptionOrKey(R"( ?[(（](--[a-z-]+|[a-z]+\.[a-z_]+)[)）])");
    constexpr std::array kTones{Tone::Good, Tone::Neutral, Tone::Warning, Tone::Bad};
    const Words words = wordsOf(finding, Tongue::Users);
    QStringList lines{qt(words.cause), qt(words.fix).remove(kOptionOrKey),
                      advice == Advice::Whole ? qt(words.checks) : ""};
    lines.removeAll(QString());
    return {kTones.at(static_cast<std::size_t>(finding.verdict)), discreet(qt(words.heading)),
            discreet(lines.join('\n'))};
}

QString Controller::discreet(const QString& text) const {
    return settings().window.hideAddresses ? qt(concealed(text.toStdString(), settings())) : text;
}

void Controller::showWarnings(const Warnings& warnings) {
    QStringList lines = translated(warnings);
    if (warnings.size() > kWarningsShown) {
        lines.resize(kWarningsShown);
        lines << Ui::tr("The log has the rest.");
    }
    if (!lines.isEmpty()) {
        notices_["files"] = {Tone::Warning, Ui::tr("Part of a file could not be used"),
                             lines.join('\n')};
    }
}

void Controller::showRefusal(const ActionOutcome& outcome) {
    notices_.erase("action");
    if (outcome.isRefused) {
        notices_["action"] = {Tone::Warning, Ui::tr("That was not done"),
                              qt(outcome.words.translated())};
    }
}

void Controller::showFailedExport(const std::string& profile, const UserError& error) {
    const QString name = qt(avatarName(configuration(), profile));
    notices_["export"] = failure(Ui::tr("%1 was not exported").arg(name), error);
}

// Facewire's own faults show above every page.
void Controller::followTroubles() {
    std::map<Symptom, Notice> now;
    for (const Finding& finding : service_.diagnosis().findings) {
        if (finding.problem && finding.isPressing && linkOf(finding.symptom) == Link::Facewire) {
            now[finding.symptom] = messageOf(finding);
        }
    }
    for (const auto& [symptom, notice] : troubles_) {
        if (!now.contains(symptom)) {
            notices_.erase(symptom);
        }
    }
    for (const auto& [symptom, notice] : now) {
        if (notice != troubles_[symptom]) {
            notices_[symptom] = notice;
        }
    }
    troubles_ = std::move(now);
}

}  // namespace facewire::ui
