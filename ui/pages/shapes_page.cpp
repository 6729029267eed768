#include <QLineEdit>

#include "core/rigging/shape_search.h"
#include "core/settings/catalogue.h"
#include "core/workflows/fit_stamp.h"
#include "ui/capture/capture_bar.h"
#include "ui/pages/page.h"
#include "ui/plots/plots.h"
#include "ui/settings/setting_text.h"

namespace facewire::ui {
namespace {

constexpr int kNameWidth = 146;
constexpr std::array<std::pair<const char*, int>, 3> kFields{
    {{"gain", 58}, {"dead_zone", 62}, {"off", 40}}};

struct Group {
    QString title;
    QStringList prefixes;
};

QWidget* shapeRow(Controller& controller, std::size_t shape) {
    const QString name = qt(kShapeNames.at(shape));
    QLabel* title = label(name);
    title->setWordWrap(false);
    title->setFixedWidth(kNameWidth);
    std::vector<QWidget*> cells{title, shapeMeter(controller, shape)};
    std::vector<std::string> keys;
    for (const auto& [field, width] : kFields) {
        const Setting& setting = findSetting(keys.emplace_back(shapeKey(shape, field)));
        QWidget* control = setting.kind == Setting::Kind::Flag
                               ? switchFor(controller, setting.key)
                               : numberBoxFor(controller, setting.key);
        control->setFixedWidth(width);
        control->setToolTip(settingHelp(setting));
        control->setAccessibleName(name + " " + settingLabel(setting));
        cells.push_back(control);
    }
    cells.push_back(resetButtonFor(controller, keys));
    QWidget* line = row(cells);
    line->setObjectName("shape/" + name);
    return line;
}

QWidget* groupHeader(const QString& title) {
    std::vector<QWidget*> cells{label(title, "heading")};
    for (const auto& [field, width] : kFields) {
        QLabel* caption = label(settingLabel(findSetting(shapeKey(0, field))), "help");
        caption->setFixedWidth(width);
        caption->setAlignment(Qt::AlignCenter);
        cells.push_back(caption);
    }
    QWidget* header = row(cells);
    header->layout()->setContentsMargins(0, 0, 34, 0);
    return header;
}

void addGroup(const Page& page, const Group& group, QLineEdit* search) {
    Column& whole = page.addCard({});
    whole.layout()->setSpacing(4);
    whole.add(groupHeader(group.title));
    std::vector<std::pair<std::string, QWidget*>> rows;
    for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
        const QString name = qt(kShapeNames.at(shape));
        if (std::any_of(group.prefixes.begin(), group.prefixes.end(),
                        [&](const QString& prefix) { return name.startsWith(prefix); })) {
            rows.emplace_back(wordsForArkitShape(shape) + " " + group.title.toStdString(),
                              whole.add(shapeRow(page.controller, shape)));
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
    Column* calibration = page.aside.add(card(Ui::tr("Calibration")));
    calibration->add(label(
        Ui::tr("Capture your resting face whenever the phone has moved. Capture your range if "
               "expressions come out too small."),
        "help"));
    calibration->add(calibrationPanel(controller));
    auto* stale = calibration->add(new MessageBox);
    controller.onSettings(stale, [stale, &controller] {
        stale->setMessage(
            needsNewFit(controller.configuration())
                ? Message{Tone::Warning, Ui::tr("Your layout was fitted to an earlier calibration"),
                          Ui::tr(
                              "It still works. For the most detail, fit again on the Avatar page.")}
                : Message());
    });
}

}  // namespace

void buildShapesPage(const Page& page) {
    page.addHeader(Ui::tr("Shapes"), Ui::tr("Make one movement stronger, calmer or silent."),
                   {"shape."});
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
    page.addCard({}, {key::kCalibrationMaxRangeGain});
    addCalibrationCard(page);
    page.aside.add(card())->add(settingRow(page.controller, key::kShapeLinkEyes));
}

}  // namespace facewire::ui
