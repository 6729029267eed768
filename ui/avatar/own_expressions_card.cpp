#include "ui/avatar/own_expressions_card.h"

#include "core/avatar/expressions/expression_plan.h"
#include "core/avatar/expressions/expression_pose.h"
#include "core/base/user_error.h"
#include "core/settings/keys.h"

namespace facewire::ui {
namespace {

NamedWeights weightsOfExpression(const Expression& expression, const ModelStudy& study) {
    NamedWeights weights;
    for (const ExpressionShape& part : expression.shapes) {
        weights[part.shape] = part.weight;
    }
    if (expression.eyesClosedAmount > 0 && study.vrchat.blink) {
        weights[study.vrchat.blink->second] = expression.eyesClosedAmount;
    }
    return weights;
}

}  // namespace

OwnExpressionsCard::OwnExpressionsCard(Apply apply) : apply_(std::move(apply)) {
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(card_);
    card_->setObjectName("own-expressions");
    card_->hide();
    gallery_->setObjectName("expression-gallery");
    gallery_->setAccessibleName(Ui::tr("Its expressions"));

    const auto editSelected = [this] {
        if (const Expression* expression = selected()) {
            openEditor(*expression);
        }
    };
    const auto deleteSelected = [this] {
        if (const Expression* expression = selected()) {
            change([&](ExpressionEdits& edits) { edits.remove(*expression); });
        }
    };
    edit_ = button("edit-expression", Ui::tr("Rename or change…"), editSelected, "quiet");
    delete_ = button("delete-expression", Ui::tr("Delete"), deleteSelected, "quiet");
    restore_ = button(
        "restore-expressions", Ui::tr("Bring back deleted ones"),
        [this] { change([](ExpressionEdits& edits) { edits.deleted.clear(); }); }, "quiet");
    buttons_ = row({button("new-expression", Ui::tr("Combine shapes…"), [this] { openEditor({}); }),
                    edit_, delete_, nullptr});
    card_->add(help_);
    card_->add(gallery_);
    card_->add(buttons_);
    card_->add(editor_)->hide();
    card_->add(refusal_);
    card_->add(restore_);
    card_->layout()->setAlignment(restore_, Qt::AlignLeft);
    connect(gallery_, &QListWidget::itemSelectionChanged, this, [this] { followSelection(); });
    connect(gallery_, &QListWidget::itemDoubleClicked, this, editSelected);
}

void OwnExpressionsCard::follow(const std::shared_ptr<const OpenedAvatar>& avatar,
                                const std::string& edits) {
    ExpressionEdits parsed = parseExpressionEdits(edits);
    if (avatar == avatar_ && parsed == edits_) {
        return;
    }
    avatar_ = avatar;
    edits_ = std::move(parsed);
    card_->setVisible(avatar_ != nullptr);
    closeEditor();
    listFaces();
}

const Expression* OwnExpressionsCard::selected() const {
    const QList<QListWidgetItem*> items = gallery_->selectedItems();
    return items.empty() ? nullptr
                         : &all_.at(static_cast<std::size_t>(gallery_->row(items.front())));
}

void OwnExpressionsCard::listFaces() {
    gallery_->clearSelection();
    all_ = avatar_ ? expressions::planExpressions(avatar_->study, edits_) : Expressions();
    std::vector<FaceGallery::Entry> entries;
    entries.reserve(all_.size());
    for (const Expression& expression : all_) {
        entries.push_back(
            {qt(edits_.titleOf(expression)), picture::poseOf(expression, avatar_->study)});
    }
    gallery_->setFaces(avatar_, std::move(entries));
    gallery_->setVisible(!all_.empty());
    help_->setText(
        all_.empty()
            ? Ui::tr("None was found in this avatar's files. You can combine its shapes into one.")
            : Ui::tr("After you export and upload, hold them from the Show page, a hotkey or the "
                     "avatar's menu, or set them off with your face."));
    const auto isDeleted = [this](const Expression& one) { return edits_.isDeleted(one); };
    restore_->setVisible(avatar_ && std::ranges::any_of(avatar_->study.expressions, isDeleted));
    followSelection();
}

void OwnExpressionsCard::followSelection() {
    for (QPushButton* ofSelected : {edit_, delete_}) {
        ofSelected->setVisible(!all_.empty());
        ofSelected->setEnabled(selected() != nullptr);
    }
}

void OwnExpressionsCard::openEditor(const std::optional<Expression>& original) {
    editor_->clear();
    auto* editor =
        editor_->add(original ? new ExpressionEditor(avatar_, qt(edits_.titleOf(*original)),
                                                     weightsOfExpression(*original, avatar_->study))
                              : new ExpressionEditor(avatar_, {}, {}));
    editor_->add(
        row({button(
                 "save-expression", Ui::tr("Save"),
                 [this, editor, original] { save(*editor, original); }, "primary"),
             button(
                 "cancel-expression", Ui::tr("Cancel"), [this] { closeEditor(); }, "quiet"),
             nullptr}));
    buttons_->hide();
    editor_->show();
    editor->setFocus();
    bringIntoView(editor_);
}

void OwnExpressionsCard::closeEditor() {
    editor_->clear();
    editor_->hide();
    buttons_->show();
    refusal_->setNotice({});
}

void OwnExpressionsCard::save(const ExpressionEditor& editor,
                              const std::optional<Expression>& original) {
    change([&](ExpressionEdits& edits) {
        if (!original) {
            edits.add(editor.title(), editor.weights(), all_);
            return;
        }
        edits.rename(*original, editor.title(), all_);
        if (editor.weights() != weightsOfExpression(*original, avatar_->study)) {
            edits.reshape(original->name, editor.weights());
        }
    });
}

void OwnExpressionsCard::change(const std::function<void(ExpressionEdits&)>& edit) {
    ExpressionEdits edits = edits_;
    try {
        edit(edits);
    } catch (const UserError& error) {
        return refusal_->report(
            {Tone::Bad, qt(error.causePhrase().translated()), qt(error.fixPhrase().translated())});
    }
    closeEditor();
    apply_({{key::kAvatarExpressions.is(formatExpressionEdits(edits))}});
}

}  // namespace facewire::ui
