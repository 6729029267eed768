#include <QFileInfo>
#include <QProgressBar>

#include "core/settings/storage/layout_store.h"
#include "core/workflows/quest_version.h"
#include "ui/avatar/avatar_cards.h"
#include "ui/settings/setting_controls.h"

namespace facewire::ui {
namespace {

// With fewer of ARKit's shapes, a model was not made for them.
constexpr std::size_t kShapesWorthMatching = 6;

// These have controls of their own, or are Facewire's notes on the avatar.
const std::vector<std::string> kKeysWithoutARow{
    key::kAvatarModel,       key::kAvatarInFile,   key::kAvatarMatches,    key::kAvatarChoices,
    key::kAvatarExpressions, key::kAvatarExported, key::kAvatarFitStamp,   key::kAvatarName,
    key::kAvatarSourceId,    key::kAvatarExports,  key::kAvatarWornExport, key::kAvatarQuestModel,
    key::kAvatarQuestInFile, key::kAvatarNative};

std::vector<Choice> namingChoices() {
    std::vector<Choice> choices;
    for (const std::string& style : namingStyleNames()) {
        const MeshBinding example = namedMeshes({"Body"}, style).front();
        choices.push_back(
            {style, qt(example.nameOf(shape::EyeBlinkLeft)) + " (" + qt(style) + ")"});
    }
    return choices;
}

QWidget* syncedBitsRow(Controller& controller) {
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setMaximum(kAvatarSyncedBits);
    QLabel* figure = label({}, "strong");
    figure->setObjectName("synced-bits");
    figure->setWordWrap(false);
    controller.onSelected(bar, [bar, figure, &avatar = controller.selected()] {
        const auto* study = avatar.opened() ? &avatar.opened()->study : nullptr;
        const std::optional<int> inUse =
            study != nullptr && study->descriptor ? study->descriptor->bitsInUse : std::nullopt;
        const int bits = avatar.draft().bits;
        bar->setValue(std::min(bits + inUse.value_or(0), kAvatarSyncedBits));
        figure->setText((inUse ? QString("%1 + ").arg(*inUse) : "") +
                        QString("%1 / %2").arg(bits).arg(kAvatarSyncedBits));
    });
    return labelledRow(Ui::tr("Synced bits"), row({bar, figure}),
                       Ui::tr("What your avatar uses already, and what Facewire adds."));
}

QWidget* questRow(Controller& controller) {
    auto* outcome = new NoticeBox;
    const auto choose = [outcome, &controller] {
        const Path file = pickAvatarFile(controller, Ui::tr("Choose the Quest version's prefab"));
        if (file.empty()) {
            return;
        }
        outcome->report(controller.editAvatars([&](Configuration& all) {
            PendingAvatar avatar{controller.selected().profile()};
            setQuestVersion(avatar, listedSource(file));
            all.saveInProfile(avatar.profile, avatar.values);
        }));
    };
    QLabel* chosen = label();
    chosen->setObjectName(qt(std::string(key::kAvatarQuestModel.name)));
    QPushButton* none = button(
        "no-quest", Ui::tr("Use none"),
        [&controller] { controller.editSelected({{key::kAvatarQuestModel.is(kNoQuestVersion)}}); },
        "quiet");
    auto* whole = new Column(4);
    whole->add(labelledRow(
        Ui::tr("Quest version"),
        row({chosen, none, button("choose-quest", Ui::tr("Choose…"), choose, "quiet")}),
        Ui::tr("It gets a package of its own, so that Quest players see your face too.")));
    whole->add(outcome);
    controller.onShelf(whole, [=, &controller] {
        const AvatarSettings& avatar = controller.selected().settings().avatar;
        const bool hasNone = avatar.questModel == kNoQuestVersion;
        chosen->setText(hasNone                     ? Ui::tr("None")
                        : avatar.questModel.empty() ? Ui::tr("Looked for at each export")
                                                    : QFileInfo(qt(avatar.questModel)).fileName());
        none->setHidden(hasNone || avatar.questModel.empty());
        showIf(*whole, !avatar.model.empty());
    });
    return whole;
}

// A native export sends no Ints, so it has no detail to choose or to fit.
void addDetail(Column& content, Controller& controller) {
    auto* detail = content.add(new Column);
    detail->add(settingRow(SettingsOf::selectedAvatar(controller), key::kAvatarLayout,
                           [&controller] { return layoutChoices(controller); }));
    detail->add(fitArea(controller));
    controller.onSelected(detail, [detail, &avatar = controller.selected()] {
        detail->setHidden(avatar.settings().avatar.native);
    });
}

void addMatches(Column& content, Controller& controller) {
    auto* place = content.add(new Column);
    controller.onSelected(place, [place, &controller, shown = SharedAvatar()]() mutable {
        const OwnAvatar& avatar = controller.selected();
        if (shown != avatar.opened()) {
            shown = avatar.opened();
            place->clear();
            if (shown && (boundShapes(shown->study.named).size() >= kShapesWorthMatching ||
                          !avatar.settings().avatar.matches.empty())) {
                place->add(matchEditor(controller));
            }
        }
        place->setHidden(place->layout()->count() == 0);
    });
}

void addFileOfMoves(Column& content, Controller& controller) {
    const auto fileOfMoves = [&controller] {
        return LayoutStore(controller.configuration().folder())
            .recipeFile(controller.selected().settings().avatar.exported);
    };
    QWidget* line = content.add(row(
        {button(
             "open-recipe", Ui::tr("Edit the moves as text"),
             [fileOfMoves, &controller] { controller.platform().open(fileOfMoves()); }, "quiet"),
         nullptr}));
    controller.onSelected(line,
                          [line, fileOfMoves] { line->setVisible(isPresent(fileOfMoves())); });
}

}  // namespace

QWidget* optionsCard(Controller& controller) {
    const SettingsOf selected = SettingsOf::selectedAvatar(controller);
    Column* whole = card(Ui::tr("Options"));
    whole->add(settingRow(selected, key::kAvatarHead));
    whole->add(settingRow(selected, key::kAvatarMadeShapes));
    whole->add(questRow(controller));
    whole->add(syncedBitsRow(controller));
    whole->add(fold("advanced/avatar.", Ui::tr("Advanced"), [=, &controller](Column& content) {
        addDetail(content, controller);
        addMatches(content, controller);
        content.add(settingRow(selected, key::kAvatarNaming, namingChoices));
        addRemainingSettings(content, *whole, selected, {"avatar."}, kKeysWithoutARow);
        content.add(label(Ui::tr("Strengths of whole groups"), "strong"));
        addRemainingSettings(content, *whole, selected, {"strength."});
        addFileOfMoves(content, controller);
    }));
    return whole;
}

}  // namespace facewire::ui
