#include "ui/model/controller.h"

#include "core/diagnosis/report.h"
#include "core/diagnosis/wording.h"
#include "ui/model/language.h"

namespace facewire::ui {
namespace {

constexpr std::size_t kWarningsShown = 3;

Action whileShown(QObject* owner, Action slot) {
    slot();
    return [widget = qobject_cast<QWidget*>(owner), slot = std::move(slot)] {
        if (widget == nullptr || widget->isVisible()) {
            slot();
        }
    };
}

}  // namespace

Controller::Controller(Service& service, Platform platform)
    : service_(service), platform_(std::move(platform)), preview_(service), avatar_(service) {
    // These are connected before any widget's slot, so they run first.
    onSettings(this, [this] { useLanguage(settings().window.language); });
    connect(&service, &Service::statusChanged, this, &Controller::followTroubles);
    connect(&service, &Service::warned, this, &Controller::showWarnings);
    service.poll();
}

void Controller::apply(const SettingsChange& change) {
    try {
        service_.apply(change);
        notices_.erase("setting");
    } catch (const UserError& error) {
        notices_["setting"] = failure(Ui::tr("That value cannot be used"),
                                      Ui::tr("The earlier value was kept."), error);
    }
}

void Controller::restoreSettings() {
    try {
        service_.restoreSettings();
    } catch (const UserError& error) {
        notices_[kSettingsNotice] =
            failure(Ui::tr("That could not be changed"),
                    Ui::tr("Close the program that has the file open."), error);
    }
}

void Controller::playDemo(bool on) {
    service_.bridge().play(on ? demoFace(1) : nullptr);
    service_.poll();
}

void Controller::setPaused(bool paused) {
    service_.bridge().setPaused(paused);
    service_.poll();
}

void Controller::setShown(bool shown) {
    preview_.setRunning(shown);
    if (shown) {
        avatar_.wake();
    }
    service_.setWatched(shown);
    service_.poll();
}

void Controller::onSettings(QObject* owner, Action slot) {
    slot();
    connect(&service_, &Service::settingsChanged, owner, std::move(slot));
}

void Controller::onStatus(QObject* owner, Action slot) {
    connect(&service_, &Service::statusChanged, owner, whileShown(owner, std::move(slot)));
}

void Controller::onFrames(QObject* owner, Action slot) {
    connect(&preview_, &Preview::advanced, owner, whileShown(owner, std::move(slot)));
}

void Controller::onAvatar(QObject* owner, Action slot) {
    slot();
    connect(&avatar_, &OwnAvatar::changed, owner, std::move(slot));
}

void Controller::dismiss(const std::string& subject) {
    notices_.erase(subject);
    service_.poll();
}

void Controller::warn(const Warnings& warnings) {
    std::ranges::for_each(warnings, platform_.logWarning);
    showWarnings(warnings);
}

Message Controller::failure(const QString& heading, const QString& fix,
                            const std::exception& error) const {
    platform_.logWarning(error.what());
    if (const auto* known = dynamic_cast<const UserError*>(&error);
        known != nullptr && known->isTranslatable()) {
        return {Tone::Bad, heading, discreet(qt(known->phrase().translated()))};
    }
    return {Tone::Bad, heading, discreet((isTranslated() ? fix + '\n' : "") + qt(error.what()))};
}

Message Controller::messageOf(const Finding& finding) const {
    constexpr std::array kTones{Tone::Good, Tone::Neutral, Tone::Warning, Tone::Bad};
    const Words words = wordsOf(finding, Tongue::Users);
    QStringList lines{qt(words.cause), qt(words.fix), qt(words.checks)};
    lines.removeAll(QString());
    return {kTones.at(static_cast<std::size_t>(finding.verdict)), discreet(qt(words.heading)),
            discreet(lines.join('\n'))};
}

QString Controller::discreet(const QString& text) const {
    return settings().window.hideAddresses ? qt(concealed(text.toStdString(), settings())) : text;
}

void Controller::showWarnings(const Warnings& warnings) {
    QStringList lines;
    for (const std::string& warning : warnings) {
        lines << qt(warning);
    }
    if (warnings.size() > kWarningsShown) {
        lines.resize(kWarningsShown);
        lines << Ui::tr("The log has the rest.");
    }
    if (!lines.isEmpty()) {
        notices_["files"] = {Tone::Warning, Ui::tr("Part of a file could not be used"),
                             lines.join('\n')};
    }
}

// Facewire's own faults show above every page.
void Controller::followTroubles() {
    static const std::map<Symptom, std::string> kSubjects{
        {Symptom::LayoutUnreadable, "layout"},
        {Symptom::SettingsUnusable, kSettingsNotice},
        {Symptom::NotSaved, "save"}};
    std::map<std::string, Message> now;
    for (const Finding& finding : service_.diagnosis().findings) {
        if (const auto subject = kSubjects.find(finding.symptom); subject != kSubjects.end()) {
            now[subject->second] = messageOf(finding);
        }
    }
    for (const auto& [symptom, subject] : kSubjects) {
        if (!now.contains(subject)) {
            notices_.erase(subject);
        } else if (now[subject] != troubles_[subject]) {
            notices_[subject] = now[subject];
        }
    }
    troubles_ = std::move(now);
}

}  // namespace facewire::ui
