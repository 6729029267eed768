#pragma once

#include "core/settings/setting.h"
#include "ui/avatar/expression_editor.h"

namespace facewire::ui {

// An avatar's own expressions by name and picture, to combine, change and delete.
class OwnExpressionsCard : public QWidget {
public:
    // Makes a change to the settings of the avatar that is shown.
    using Apply = std::function<void(const SettingsChange&)>;

    explicit OwnExpressionsCard(Apply apply);

    // `edits` is that avatar's setting avatar.expressions. Call it after any change to either.
    // Without an avatar, the card is empty.
    void follow(const std::shared_ptr<const OpenedAvatar>& avatar, const std::string& edits);

private:
    const Expression* selected() const;
    void listFaces();
    void followSelection();
    void openEditor(const std::optional<Expression>& original);
    void closeEditor();
    void save(const ExpressionEditor& editor, const std::optional<Expression>& original);
    void change(const std::function<void(ExpressionEdits&)>& edit);

    Apply apply_;
    std::shared_ptr<const OpenedAvatar> avatar_;
    ExpressionEdits edits_;
    Expressions all_;
    Column* card_ = card(Ui::tr("Its expressions"));
    QLabel* help_ = label({}, "help");
    FaceGallery* gallery_ = new FaceGallery(3);
    QPushButton* edit_ = nullptr;
    QPushButton* delete_ = nullptr;
    QPushButton* restore_ = nullptr;
    QWidget* buttons_ = nullptr;
    Column* editor_ = new Column;
    NoticeBox* refusal_ = new NoticeBox;
};

}  // namespace facewire::ui
