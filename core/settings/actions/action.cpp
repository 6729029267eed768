#include "core/settings/actions/action.h"

#include <QtGlobal>
#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/settings/actions/parameter_change.h"

namespace facewire {
namespace {

using Kind = ShowAction::Kind;
using Takes = ActionType::Takes;

constexpr std::array<ActionType, kActionCount> kTypes{{
    {Kind::Pause, "pause", Takes::Nothing, QT_TRANSLATE_NOOP("Action", "Pause"),
     "Gives the avatar its own expressions back."},
    {Kind::Resume, "resume", Takes::Nothing, QT_TRANSLATE_NOOP("Action", "Resume"),
     "Sends your face again."},
    {Kind::TogglePause, "toggle-pause", Takes::Nothing,
     QT_TRANSLATE_NOOP("Action", "Pause or resume"), "Pauses, or resumes if it is paused."},
    {Kind::Recentre, "recentre", Takes::Nothing, QT_TRANSLATE_NOOP("Action", "Recentre"),
     "Takes the way your head and eyes point now as straight ahead."},
    {Kind::Calibrate, "calibrate", Takes::Nothing, QT_TRANSLATE_NOOP("Action", "Calibrate"),
     "Gives you a second to relax, then learns your resting face."},
    {Kind::Play, "play", Takes::Expression, QT_TRANSLATE_NOOP("Action", "Play"),
     "Plays an expression once."},
    {Kind::Hold, "hold", Takes::Expression, QT_TRANSLATE_NOOP("Action", "Hold"),
     "Shows an expression until it is released."},
    {Kind::Release, "release", Takes::ExpressionOrAll, QT_TRANSLATE_NOOP("Action", "Release"),
     "Lets go of one expression, or of all."},
    {Kind::Toggle, "toggle", Takes::Expression, QT_TRANSLATE_NOOP("Action", "Toggle"),
     "Holds an expression, or releases it if it is held."},
    {Kind::Scene, "scene", Takes::Scene, QT_TRANSLATE_NOOP("Action", "Scene"),
     "Changes the scene."},
    {Kind::PretendLost, "pretend-lost", Takes::OnOrOff,
     QT_TRANSLATE_NOOP("Action", "Pretend tracking is lost"),
     "Shows the idle face in place of yours. Alone, it switches."},
    {Kind::EyesOpen, "eyes-open", Takes::OnOrOff, QT_TRANSLATE_NOOP("Action", "Keep eyes open"),
     "Stops your blinks for 30 s, for a photo. Alone, it switches."},
    {Kind::Undo, "undo", Takes::Nothing, QT_TRANSLATE_NOOP("Action", "Undo"),
     "Takes back the last change of settings."},
    {Kind::Redo, "redo", Takes::Nothing, QT_TRANSLATE_NOOP("Action", "Redo"),
     "Makes that change again."},
    {Kind::Set, "set", Takes::Parameter, QT_TRANSLATE_NOOP("Action", "Set a parameter"),
     "Sets one of the avatar's parameters. Without a value, it switches."},
}};

static_assert(std::ranges::adjacent_find(kTypes, std::greater_equal(), &ActionType::kind) ==
                  kTypes.end(),
              "Each kind has one row, in the same order.");

std::string usageOf(const ActionType& type) {
    constexpr std::array kSubjects{"",       "/EXPRESSION", "[/EXPRESSION]",
                                   "/SCENE", "[/on|off]",   "/NAME[=VALUE]"};
    return std::string(type.name) + kSubjects.at(static_cast<std::size_t>(type.takes));
}

const ActionType& typeNamed(std::string_view given) {
    std::string name = lowerCase(given);
    std::ranges::replace(name, '_', '-');
    const auto found =
        std::ranges::find(kTypes, name == "recenter" ? "recentre" : name, &ActionType::name);
    if (found == kTypes.end()) {
        std::vector<std::string> names;
        names.reserve(kTypes.size());
        for (const ActionType& type : kTypes) {
            names.emplace_back(type.name);
        }
        throw UserError(Phrase::tr("There is no action {0}.").with(inQuotes(given)),
                        Phrase::tr("Choose one of {0}.").with(joined(names)));
    }
    return *found;
}

bool suits(Takes takes, const std::string& subject) {
    switch (takes) {
        case Takes::Nothing:
            return subject.empty();
        case Takes::Expression:
        case Takes::Scene:
            return !subject.empty();
        case Takes::Parameter:
            return parseParameterChange(subject).has_value() &&
                   subject.find('|') == std::string::npos;
        case Takes::OnOrOff:
            return subject.empty() || subject == "on" || subject == "off";
        case Takes::ExpressionOrAll:
            break;
    }
    return true;
}

}  // namespace

const std::array<ActionType, kActionCount>& actionTypes() {
    return kTypes;
}

const ActionType& typeOf(Kind kind) {
    return kTypes.at(static_cast<std::size_t>(kind));
}

ShowAction parseAction(std::string_view text) {
    std::string_view rest = text;
    const ActionType& type = typeNamed(trimmed(takeUntil(rest, '/')));
    // Where VRChat lists no parameters, their names must be sent as they are spelled.
    const bool keepsCase = type.takes == Takes::Parameter;
    ShowAction action{type.kind, keepsCase ? std::string(trimmed(rest)) : lowerCase(trimmed(rest))};
    if (!suits(type.takes, action.subject) ||
        printable(action.subject, kMaxActionBytes) != action.subject) {
        throw UserError(Phrase::tr("The action {0} is not written correctly.").with(inQuotes(text)),
                        Phrase::tr("Write it as {0}.").with(usageOf(type)));
    }
    return action;
}

std::string formatAction(const ShowAction& action) {
    return fmt::format("{}{}{}", typeOf(action.kind).name, action.subject.empty() ? "" : "/",
                       action.subject);
}

std::optional<ShowAction> endOf(const ShowAction& action) {
    return action.kind == Kind::Hold ? std::optional(ShowAction{Kind::Release, action.subject})
                                     : std::nullopt;
}

std::string describeActions() {
    std::string lines;
    for (const ActionType& type : kTypes) {
        lines += fmt::format("{:<22}{}\n", usageOf(type), type.help);
    }
    return lines;
}

}  // namespace facewire
