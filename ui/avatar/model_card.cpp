#include <QFileInfo>
#include <QTextDocument>

#include "core/avatar/prefab_facts.h"
#include "ui/avatar/avatar_cards.h"
#include "ui/settings/setting_controls.h"

namespace facewire::ui {
namespace {

constexpr qsizetype kDoubtsShown = 4;

// With fewer of ARKit's shapes, a model was not made for them.
constexpr std::size_t kShapesWorthMatching = 6;

std::vector<Choice> namingChoices() {
    std::vector<Choice> choices;
    for (const std::string& style : namingStyleNames()) {
        const MeshBinding example = namedMeshes({"Body"}, style).front();
        choices.push_back(
            {style, qt(example.nameOf(shape::EyeBlinkLeft)) + " (" + qt(style) + ")"});
    }
    return choices;
}

QStringList translated(const std::vector<Phrase>& phrases) {
    QStringList lines;
    for (const Phrase& phrase : phrases) {
        lines << qt(phrase.translated());
    }
    return lines;
}

class ModelCard : public Column {
public:
    ModelCard(Controller& controller, Detail detail) : controller_(controller), detail_(detail) {
        setObjectName("model-card");
        setProperty("role", "card");
        layout()->setContentsMargins(16, 14, 16, 14);
        add(label(Ui::tr("Your avatar"), "heading"));
        remove_ = button(
            "remove-model", Ui::tr("Remove"), [this] { controller_.reset({key::kAvatarModel}); },
            "quiet");
        QWidget* zone = add(row(
            {fileName_, remove_, button("choose-model", Ui::tr("Choose…"), [this] { choose(); })}));
        zone->setProperty("role", "drop");
        zone->layout()->setContentsMargins(14, 14, 14, 14);

        OwnAvatar& avatar = controller.avatar();
        auto* reading = add(new ProgressRow([&avatar] { avatar.cancel(); }));
        reading->setCaption(Ui::tr("Reading the model…"));
        connect(&avatar, &OwnAvatar::progressed, reading,
                [reading, &avatar] { reading->follow(avatar.work()); });
        add(failure_);
        add(summary_);
        add(doubts_);
        add(extras_)->hide();
        add(byName_);
        if (detail == Detail::Full) {
            byName_->add(settingRow(controller, key::kAvatarMeshes));
            byName_->add(settingRow(controller, key::kAvatarNaming, namingChoices));
        }
        controller.preview().addDraftingWidget(this);
        controller.onAvatar(this, [this] { follow(); });
        controller.onStatus(this, [&avatar] { avatar.followFile(); });
    }

private:
    void choose() {
        const std::string& model = controller_.settings().avatar.model;
        const QString file = controller_.platform().pickFile(
            Platform::FileUse::Open, Ui::tr("Choose your avatar's prefab or model"),
            qt(model.empty() ? utf8(controller_.platform().home) : model),
            Ui::tr("Avatars") + " (*.prefab *.fbx *.vrm *.glb *.gltf)");
        if (!file.isEmpty()) {
            controller_.avatar().choose(file.toStdString());
        }
    }

    void follow() {
        const OwnAvatar& avatar = controller_.avatar();
        const std::string& model = controller_.settings().avatar.model;
        fileName_->setText(model.empty() ? Ui::tr("Drop your avatar's prefab here, from its Unity "
                                                  "project. An FBX, VRM or GLB file works too.")
                                         : QFileInfo(qt(model)).fileName());
        remove_->setHidden(model.empty());
        byName_->setVisible(model.empty() && detail_ == Detail::Full);

        const std::optional<UserError>& error =
            avatar.failure() || !avatar.opened() ? avatar.failure() : avatar.draft().refusal;
        failure_->setNotice(
            error ? controller_.failure(Ui::tr("The model could not be used"), *error) : Notice());
        summary_->setNotice({});
        doubts_->setNotice({});
        doubts_->setToolTip({});
        if (avatar.opened() && !avatar.draft().refusal) {
            describe(avatar.opened()->study, avatar.draft().plan);
        }
        if (shown_ != avatar.opened()) {
            shown_ = avatar.opened();
            offerExtras();
        }
    }

    void describe(const ModelStudy& study, const AvatarPlan& plan) {
        Notice summary = describePlan(plan);
        QStringList lines{summary.body};
        if (detail_ == Detail::Full) {
            lines += translated(prefabFacts(study));
        }
        if (!study.isPrefab) {
            lines << Ui::tr(
                "With its prefab in place of this file, Facewire also knows the avatar's gestures "
                "and free bits.");
        }
        lines.removeAll(QString());
        summary.body = lines.join('\n');
        summary_->setNotice(summary);

        QStringList doubts = translated(avatarDoubts(study, plan));
        if (doubts.size() > kDoubtsShown) {
            const qsizetype more = doubts.size() - kDoubtsShown + 1;
            doubts_->setToolTip(Qt::convertFromPlainText(controller_.discreet(doubts.join('\n'))));
            doubts.remove(0, more);
            doubts << Ui::tr("Point here to see %1 more.").arg(more);
        }
        if (!doubts.isEmpty()) {
            doubts_->setNotice({Tone::Warning, Ui::tr("Not everything could be used"),
                                controller_.discreet(doubts.join('\n'))});
        }
    }

    void offerExtras() {
        extras_->clear();
        const bool isMatched =
            shown_ && (boundShapes(shown_->study.named).size() >= kShapesWorthMatching ||
                       !controller_.settings().avatar.matches.empty());
        if (isMatched && detail_ == Detail::Full) {
            extras_->add(matchEditor(controller_));
        }
        extras_->setHidden(extras_->layout()->count() == 0);
    }

    Controller& controller_;
    Detail detail_;
    std::shared_ptr<const OpenedAvatar> shown_;
    QLabel* fileName_ = label();
    QPushButton* remove_ = nullptr;
    NoticeBox* failure_ = new NoticeBox;
    NoticeBox* summary_ = new NoticeBox;
    NoticeBox* doubts_ = new NoticeBox;
    Column* extras_ = new Column;
    Column* byName_ = new Column;
};

}  // namespace

QWidget* modelCard(Controller& controller, Detail detail) {
    return new ModelCard(controller, detail);
}

}  // namespace facewire::ui
