#include "ui/tuning/shape_rows.h"

#include "core/settings/catalogue.h"
#include "ui/kit/glyphs.h"
#include "ui/plots/curve_editor.h"
#include "ui/plots/plots.h"
#include "ui/settings/setting_controls.h"
#include "ui/settings/setting_text.h"
#include "ui/settings/shape_text.h"

namespace facewire::ui {
namespace {

constexpr int kNameWidth = 176;
constexpr std::array<std::pair<const char*, int>, 3> kColumns{
    {{"gain", 54}, {"dead_zone", 58}, {"off", 40}}};

std::vector<std::string> keysOf(std::size_t shape, bool isLinked) {
    std::vector<std::string> keys;
    for (const std::string_view field : kShapeFields) {
        keys.push_back(shapeKey(shape, field));
        if (isLinked) {
            keys.push_back(shapeKey(mirroredShape(shape), field));
        }
    }
    return keys;
}

// The one flag is a shape's key "off", whose switch is lit while the shape is on.
QString columnTitle(const Setting& setting) {
    return setting.kind == Setting::Kind::Flag ? Ui::tr("On") : settingLabel(setting);
}

QString columnHelp(const Setting& setting) {
    return setting.kind == Setting::Kind::Flag ? Ui::tr("Switch it off to keep this shape still.")
                                               : settingHelp(setting);
}

class ShapeRows : public Column {
public:
    ShapeRows(Controller& controller, std::size_t shape)
        : Column(4), controller_(controller), shape_(shape) {
        controller.onSettings(this, [this] {
            const bool linked = controller_.areSidesLinked(shape_);
            if (linked != isLinked_) {
                isLinked_ = linked;
                build(linked);
            }
        });
    }

private:
    void build(bool isLinked) {
        clear();
        if (isLinked && opened_) {
            opened_ = shape_;
        }
        addRow(shape_, isLinked);
        if (hasSide(shape_) && !isLinked) {
            addRow(mirroredShape(shape_), false);
        }
    }

    void addRow(std::size_t shape, bool isLinked) {
        const QString whole = qt(kShapeNames.at(shape));
        const QString name = isLinked ? shapeTitle(shape) : sidedShapeTitle(shape);
        QPushButton* title = button("shape/" + whole + "/more", name, {}, "fold");
        title->setFixedWidth(kNameWidth);
        title->setToolTip(Ui::tr("The curve and upper limit of “%1”").arg(name));
        auto* meters = new Column(2);
        meters->add(shapeMeter(controller_, shape));
        if (isLinked) {
            meters->add(shapeMeter(controller_, mirroredShape(shape)));
        }
        std::vector<QWidget*> cells{title, meters};
        for (const auto& [field, width] : kColumns) {
            const Setting& setting = findSetting(shapeKey(shape, field));
            QWidget* control = setting.kind == Setting::Kind::Flag
                                   ? switchFor(controller_, setting.key, /*litValue=*/false)
                                   : numberBoxFor(controller_, setting.key);
            control->setFixedWidth(width);
            control->setToolTip(columnHelp(setting));
            control->setAccessibleName(name + " " + columnTitle(setting));
            control->setAccessibleDescription(columnHelp(setting));
            cells.push_back(control);
        }
        cells.push_back(resetButtonFor(controller_, keysOf(shape, isLinked)));
        add(row(cells))->setObjectName("shape/" + whole);
        QLabel* tag = add(label(Ui::tr("This avatar only"), "caution"));
        controller_.onSettings(tag, [this, tag, keys = keysOf(shape, false)] {
            tag->setVisible(std::ranges::any_of(keys, [this](const std::string& key) {
                return controller_.configuration().isAvatarsOwn(key);
            }));
        });

        auto* editor = add(new Column(8));
        const auto show = [=, this](bool isOpen) {
            if (isOpen && editor->layout()->count() == 0) {
                fill(*editor, shape, isLinked);
            }
            editor->setVisible(isOpen);
            title->setIcon(glyphIcon(isOpen ? Glyph::Down : Glyph::Right));
        };
        connect(title, &QPushButton::clicked, editor, [=, this] {
            opened_ = editor->isHidden() ? std::optional(shape) : std::nullopt;
            show(editor->isHidden());
        });
        show(opened_ == shape);
    }

    void fill(Column& editor, std::size_t shape, bool isLinked) {
        editor.layout()->setContentsMargins(8, 4, 0, 12);
        editor.add(curveEditor(controller_, shape));
        editor.add(label(Ui::tr("Drag the points. A click adds one, and a right click removes it. "
                                "The green dot is your face."),
                         "help"));
        for (const char* field : {"limit", "curve"}) {
            const std::string key = shapeKey(shape, field);
            const std::vector<std::string> other{shapeKey(mirroredShape(shape), field)};
            editor.add(
                settingRow(controller_, key, {}, isLinked ? other : std::vector<std::string>()));
        }
        if (hasSide(shape)) {
            auto* together = editor.add(new Switch(Ui::tr("Left and right together")));
            together->setObjectName("shape/" + qt(kShapeNames.at(shape)) + "/linked");
            together->setChecked(isLinked);
            connect(together, &Switch::toggled, this,
                    [this, shape](bool on) { controller_.linkSides(shape, on); });
        }
    }

    Controller& controller_;
    std::size_t shape_;
    std::optional<bool> isLinked_;
    std::optional<std::size_t> opened_;  // The side whose editor shows.
};

}  // namespace

QWidget* shapeRows(Controller& controller, std::size_t shape) {
    return new ShapeRows(controller, shape);
}

QWidget* shapeRowsHeader(const QString& title) {
    std::vector<QWidget*> cells{label(title, "strong")};
    for (const auto& [field, width] : kColumns) {
        QLabel* caption = label(columnTitle(findSetting(shapeKey(0, field))), "help");
        caption->setFixedWidth(width);
        caption->setAlignment(Qt::AlignCenter);
        cells.push_back(caption);
    }
    QWidget* header = row(cells);
    header->layout()->setContentsMargins(0, 0, 34, 0);
    return header;
}

}  // namespace facewire::ui
