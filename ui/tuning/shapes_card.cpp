#include <QLineEdit>

#include "core/avatar/rigging/shape_search.h"
#include "ui/plots/plots.h"
#include "ui/settings/setting_controls.h"
#include "ui/settings/shape_text.h"
#include "ui/tuning/shape_rows.h"
#include "ui/tuning/tuning_cards.h"

namespace facewire::ui {
namespace {

struct Group {
    QString title;
    QStringList prefixes;
};

void addGroup(Column& list, Controller& controller, const Group& group, QLineEdit* search) {
    Column& whole = *list.add(new Column(4));
    whole.add(shapeRowsHeader(group.title));
    std::vector<std::pair<std::string, QWidget*>> rows;
    for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
        const QString name = qt(kShapeNames.at(shape));
        const bool isRightSide = hasSide(shape) && mirroredShape(shape) < shape;
        if (!isRightSide &&
            std::any_of(group.prefixes.begin(), group.prefixes.end(),
                        [&](const QString& prefix) { return name.startsWith(prefix); })) {
            rows.emplace_back(
                wordsForArkitShape(shape) + " " +
                    wordsForArkitShape(hasSide(shape) ? mirroredShape(shape) : shape) + " " +
                    (group.title + " " + shapeTitle(shape)).toStdString(),
                whole.add(shapeRows(controller, shape)));
        }
    }
    QObject::connect(search, &QLineEdit::textChanged, &whole, [rows, &whole](const QString& text) {
        bool any = false;
        for (const auto& line : rows) {
            const bool matches = matchesSearch(line.first, text.toStdString());
            line.second->setVisible(matches);
            any = any || matches;
        }
        whole.setVisible(any);
    });
}

void listShapes(Column& list, Controller& controller) {
    list.add(label(Ui::tr("Make one movement stronger, calmer or silent."), "help"));
    auto* search = new QLineEdit;
    search->setObjectName("search");
    search->setPlaceholderText(Ui::tr("Search the 52 shapes"));
    search->setAccessibleName(search->placeholderText());
    search->setFixedWidth(260);
    list.add(row(
        {search, legend({{colour::kWarning, Ui::tr("Raw")}, {colour::kGood, Ui::tr("Sent")}})}));
    for (const Group& group :
         {Group{Ui::tr("Eyes"), {"eye"}}, Group{Ui::tr("Brows"), {"brow"}},
          Group{Ui::tr("Jaw and tongue"), {"jaw", "tongue"}}, Group{Ui::tr("Mouth"), {"mouth"}},
          Group{Ui::tr("Cheeks and nose"), {"cheek", "nose"}}}) {
        addGroup(list, controller, group, search);
    }
}

}  // namespace

QWidget* singleShapesCard(Controller& controller) {
    Column* shapes = card();
    shapes->add(fold("single-shapes", Ui::tr("Tune single shapes"),
                     [&controller](Column& list) { listShapes(list, controller); }));
    return shapes;
}

}  // namespace facewire::ui
