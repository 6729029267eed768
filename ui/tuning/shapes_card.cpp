#include <QLineEdit>

#include "core/avatar/rigging/shape_search.h"
#include "core/workflows/fit_stamp.h"
#include "ui/capture/capture_bar.h"
#include "ui/pages/page.h"
#include "ui/plots/plots.h"
#include "ui/tuning/shape_rows.h"

namespace facewire::ui {
namespace {

struct Group {
    QString title;
    QStringList prefixes;
};

void addGroup(const Page& page, const Group& group, QLineEdit* search) {
    Column& whole = page.addCard({});
    whole.layout()->setSpacing(4);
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
                    group.title.toStdString(),
                whole.add(shapeRows(page.controller, shape)));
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

void addCalibrationCard(const Page& page) {
    Controller& controller = page.controller;
    Column* calibration =
        (page.isCompact ? page.body : page.aside).add(card(Ui::tr("Calibration")));
    calibration->add(label(
        Ui::tr("Capture your resting face whenever the phone has moved. Capture your range if "
               "expressions come out too small."),
        "help"));
    calibration->add(calibrationPanel(controller));
    auto* stale = calibration->add(new NoticeBox);
    controller.onSettings(stale, [stale, &controller] {
        stale->setNotice(
            needsNewFit(controller.configuration())
                ? Notice{Tone::Warning, Ui::tr("Your layout was fitted to an earlier calibration"),
                         Ui::tr(
                             "It still works. For the most detail, fit again on the Avatar page.")}
                : Notice());
    });
}

}  // namespace

void buildShapesPage(const Page& page) {
    page.addHeader(Ui::tr("Shapes"), Ui::tr("Make one movement stronger, calmer or silent."),
                   Whose::Yours, {"face.", "shape."});
    page.addCard(Ui::tr("Your whole face"), {key::kFaceExpressiveness, key::kFaceSymmetry});
    addCalibrationCard(page);
    auto* search = new QLineEdit;
    search->setObjectName("search");
    search->setPlaceholderText(Ui::tr("Search the 52 shapes"));
    search->setAccessibleName(search->placeholderText());
    search->setFixedWidth(260);
    page.body.add(row(
        {search, legend({{colour::kWarning, Ui::tr("Raw")}, {colour::kGood, Ui::tr("Sent")}})}));
    for (const Group& group :
         {Group{Ui::tr("Eyes"), {"eye"}}, Group{Ui::tr("Brows"), {"brow"}},
          Group{Ui::tr("Jaw and tongue"), {"jaw", "tongue"}}, Group{Ui::tr("Mouth"), {"mouth"}},
          Group{Ui::tr("Cheeks and nose"), {"cheek", "nose"}}}) {
        addGroup(page, group, search);
    }
    page.addCard({}, {key::kCalibrationMaxRangeGain})
        .add(page.advanced({key::kCalibrationSmileBoost}));
    page.aside.add(card())->add(settingRow(page.controller, key::kShapeLinkEyes));
}

}  // namespace facewire::ui
