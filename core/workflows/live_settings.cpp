#include "core/workflows/live_settings.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/live/motion/expressions/expression_names.h"
#include "core/settings/storage/layout_store.h"
#include "core/settings/storage/wearing.h"

namespace facewire {

LiveSettings::LiveSettings(Configuration configuration) : configuration_(std::move(configuration)) {
    reload();
}

void LiveSettings::load() {
    try {
        setup_ = loader_.load(configuration_, layoutToSend(configuration_), warnings_);
        layoutError_.reset();
    } catch (const UserError& error) {
        setup_ = loader_.load(configuration_, "fine", warnings_);
        layoutError_ = error;
    }
    setup_.edited = recipe_.edited();
}

bool LiveSettings::followRecipe(const Layout& inUse) {
    const bool hasChanged = recipe_.follow(inUse, configuration_.folder());
    setup_.edited = recipe_.edited();
    return hasChanged;
}

void LiveSettings::reload() {
    loader_.forget();
    everExported_ = !LayoutStore(configuration_.folder()).keptIds().empty();
    load();
}

const std::optional<UserError>& LiveSettings::trySave(std::chrono::milliseconds longestWait) {
    try {
        configuration_.save(longestWait);
        saveError_.reset();
    } catch (const UserError& error) {
        saveError_ = error;
    }
    return saveError_;
}

void LiveSettings::addProblems(BridgeStatus& status) const {
    const auto add = [&](Symptom symptom, const std::string& subject,
                         const std::optional<UserError>& error) {
        if (error) {
            status.problems.push_back({symptom, subject, error->causePhrase(), error->fixPhrase()});
        }
    };
    add(Symptom::LayoutUnreadable, layoutToSend(configuration_), layoutError_);
    add(Symptom::RecipeUnusable, recipe_.layoutId(), recipe_.error());
    const Wearing wearing =
        wearingOf(configuration_, status.route.upload, configuration_.settings().profile);
    if (wearing.isOutOfDate && wearing.isCertain) {
        status.problems.push_back(
            {Symptom::OldUpload, avatarName(configuration_, wearing.profile)});
    }
    const std::vector<const SettingsFile*> faulty = configuration_.faultyFiles();
    for (const SettingsFile* file : faulty) {
        add(Symptom::SettingsUnusable, utf8(file->path()), file->fault());
    }
    if (faulty.empty() && configuration_.hasUnsaved()) {  // A faulty file is reason enough.
        add(Symptom::NotSaved, "", saveError_);
    }
    const ExpressionNames expressions = expressionNamesFor(setup_, status.route);
    for (const TriggerSettings& trigger : configuration_.settings().show.triggers) {
        try {
            expressions.chosenBy(trigger);
        } catch (const UserError& error) {
            status.problems.push_back({Symptom::TriggerWithoutExpression,
                                       printable(trigger.expression),
                                       {},
                                       error.fixPhrase()});
        }
    }
}

Warnings LiveSettings::takeWarnings() {
    Warnings warnings = configuration_.takeWarnings();
    for (const SettingsFile* file : configuration_.faultyFiles()) {
        if (const std::optional<UserError>& fault = file->fault()) {
            std::erase(warnings, fault->phrase());
        }
    }
    std::ranges::move(std::exchange(warnings_, {}), std::back_inserter(warnings));
    return warnings;
}

}  // namespace facewire
