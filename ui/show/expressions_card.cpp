#include <QToolButton>

#include "core/avatar/expressions/expression_pose.h"
#include "ui/avatar/thumbnails.h"
#include "ui/settings/action_text.h"
#include "ui/settings/setting_controls.h"
#include "ui/show/show_cards.h"

namespace facewire::ui {
namespace {

constexpr int kExpressionsInRow = 3;
constexpr int kPicturesInRow = 5;
constexpr int kHeldPictureSide = 72;

// All that the buttons are made from.
struct HoldableList {
    std::vector<std::pair<std::string, QString>> titles;
    std::string layoutId;
    std::shared_ptr<const OpenedAvatar> avatar;

    bool operator==(const HoldableList&) const = default;
};

HoldableList holdableListOf(const Controller& controller) {
    HoldableList list{{}, controller.status().layoutId, controller.avatar().opened()};
    for (const std::string& name : holdableExpressions(controller)) {
        list.titles.emplace_back(name, expressionTitle(controller, name));
    }
    return list;
}

QGridLayout* addEvenGrid(Column& list, int columns) {
    auto* grid = new QGridLayout(list.add(new QWidget));
    grid->setContentsMargins({});
    for (int column = 0; column < columns; ++column) {
        grid->setColumnStretch(column, 1);
    }
    return grid;
}

// Null unless it is the avatar's own, and its model is open.
QPixmap pictureOfHeld(const std::string& name, const Controller& controller, double pixelRatio) {
    const std::shared_ptr<const OpenedAvatar>& avatar = controller.avatar().opened();
    const std::span<const Expression> own = controller.status().route.expressions();
    const std::size_t number = numberOfExpression(name, own);
    if (!avatar || number == 0) {
        return {};
    }
    return thumbnail(*avatar, picture::poseOf(own[number - 1], avatar->study), kHeldPictureSide,
                     pixelRatio);
}

QAbstractButton* holdButton(Controller& controller, const std::string& name, const QString& title,
                            const QPixmap& face) {
    const auto toggle = [&controller, name] { controller.act({ShowAction::Kind::Toggle, name}); };
    QAbstractButton* hold = nullptr;
    if (face.isNull()) {
        hold = button("hold/" + qt(name), title, toggle);
    } else {
        hold = pictureButton("hold/" + qt(name), QString(title).replace('&', "&&"), face, toggle,
                             "tab");
        hold->setIconSize({kHeldPictureSide, kHeldPictureSide});
    }
    hold->setCheckable(true);
    hold->setToolTip("<p>" + title.toHtmlEscaped() + "</p>");
    hold->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    controller.onStatus(hold, [hold, name, &controller] {
        hold->setChecked(std::ranges::count(controller.status().held, name) > 0);
    });
    return hold;
}

void listExpressions(Column& list, Controller& controller, const HoldableList& holdable) {
    list.clear();
    QGridLayout* pictures = addEvenGrid(list, kPicturesInRow);
    QGridLayout* words = addEvenGrid(list, kExpressionsInRow);
    for (const auto& [name, title] : holdable.titles) {
        const QPixmap face = pictureOfHeld(name, controller, list.devicePixelRatio());
        QGridLayout* grid = face.isNull() ? words : pictures;
        grid->addWidget(holdButton(controller, name, title, face),
                        grid->count() / grid->columnCount(), grid->count() % grid->columnCount());
    }
    if (pictures->count() == 0) {
        pictures->parentWidget()->hide();
    }
}

}  // namespace

QWidget* expressionsCard(Controller& controller) {
    Column* whole = card(Ui::tr("Expressions"));
    whole->add(
        label(Ui::tr("Click one to hold it over your live face, and again to let go."), "help"));
    auto* list = whole->add(new Column);
    QLabel* waiting = whole->add(label(Ui::tr("Your avatar has expressions of its own. They appear "
                                              "here once you export, upload and wear it."),
                                       "help"));
    controller.onStatus(list, [=, &controller, shown = HoldableList()]() mutable {
        waiting->setVisible(controller.status().route.expressions().empty() &&
                            !controller.avatar().draft().expressions.empty());
        const HoldableList holdable = holdableListOf(controller);
        if (holdable != shown) {
            shown = holdable;
            listExpressions(*list, controller, holdable);
        }
    });
    addAdvanced(*whole, controller, {"expression."});
    return whole;
}

}  // namespace facewire::ui
