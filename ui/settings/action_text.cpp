#include "ui/settings/action_text.h"

#include "core/live/motion/expressions/expression_names.h"
#include "core/settings/presets.h"
#include "ui/settings/setting_text.h"

namespace facewire::ui {
namespace {

std::vector<std::string> withThoseOfTheAvatar(const Controller& controller,
                                              const std::vector<std::string>& emotes) {
    std::vector<std::string> names = expressionNamesOf(controller).own();
    names.insert(names.end(), emotes.begin(), emotes.end());
    std::ranges::move(extraExpressions(controller.status().route.layout->recipe),
                      std::back_inserter(names));
    return names;
}

std::vector<std::string> subjectsOf(const Controller& controller, const ActionType& type) {
    if (type.takes == ActionType::Takes::Scene) {
        return sceneNames(controller.configuration().folder());
    }
    if (type.takes != ActionType::Takes::Expression) {
        return {""};
    }
    if (type.kind != ShowAction::Kind::Play) {
        return holdableExpressions(controller);
    }
    std::vector<std::string> names = controller.service().setup().motions->names();
    std::erase_if(names, [](const std::string& name) { return !name.starts_with("emote/"); });
    return withThoseOfTheAvatar(controller, names);
}

QString titleWithSubject(const ShowAction& action, const QString& subject) {
    return QCoreApplication::translate("Action", typeOf(action.kind).title) +
           (subject.isEmpty() ? "" : ": " + subject);
}

}  // namespace

QString expressionTitle(const std::string& name) {
    const QString own = qt(name).section('/', name.find('/') == std::string::npos ? 0 : 1);
    const std::map<QString, QString> titles{{"nod", Ui::tr("Nod")},
                                            {"pout", Ui::tr("Pout")},
                                            {"shake", Ui::tr("Shake")},
                                            {"smile", Ui::tr("Smile")},
                                            {"smirk", Ui::tr("Smirk")},
                                            {"surprise", Ui::tr("Surprise")},
                                            {"wink", Ui::tr("Wink")},
                                            {"brows", Ui::tr("Brows")},
                                            {"glance", Ui::tr("Glance")},
                                            {"sway", Ui::tr("Sway")},
                                            {"read-chat", Ui::tr("Read the chat")},
                                            {"read", Ui::tr("Read")},
                                            {"feel", Ui::tr("Feel the song")}};
    return titles.contains(own) ? titles.at(own) : own;
}

QString actionTitle(const ShowAction& action) {
    const ActionType& type = typeOf(action.kind);
    if (action == ShowAction{ShowAction::Kind::Release}) {
        return Ui::tr("Release all expressions");
    }
    if (type.takes == ActionType::Takes::Parameter) {
        return titleWithSubject(action, qt(action.subject));
    }
    return titleWithSubject(action, type.takes == ActionType::Takes::Scene
                                        ? choiceLabel(key::kIdleScene, action.subject)
                                        : expressionTitle(action.subject));
}

QString expressionTitle(const Controller& controller, const std::string& name) {
    const ExpressionNames names = expressionNamesOf(controller);
    if (name.starts_with(kOwnMotif)) {
        return qt(names.titleOfOwn(name));
    }
    // The avatar may have a wink of its own beside the built-in one.
    const QString title = expressionTitle(name);
    const bool isTaken = std::ranges::any_of(names.own(), [&](const std::string& own) {
        return title.compare(qt(names.titleOfOwn(own)), Qt::CaseInsensitive) == 0;
    });
    return isTaken ? title + " (Facewire)" : title;
}

QString actionTitle(const Controller& controller, const ShowAction& action) {
    return typeOf(action.kind).takes == ActionType::Takes::Expression
               ? titleWithSubject(action, expressionTitle(controller, action.subject))
               : actionTitle(action);
}

ExpressionNames expressionNamesOf(const Controller& controller) {
    return expressionNamesFor(controller.service().setup(), controller.status().route);
}

std::vector<std::string> holdableExpressions(const Controller& controller) {
    return withThoseOfTheAvatar(controller, holdableEmotes(*controller.service().setup().motions));
}

std::vector<ShowAction> actionsOfKind(const Controller& controller, ShowAction::Kind kind) {
    std::vector<ShowAction> actions;
    for (std::string& subject : subjectsOf(controller, typeOf(kind))) {
        actions.push_back({kind, std::move(subject)});
    }
    return actions;
}

}  // namespace facewire::ui
