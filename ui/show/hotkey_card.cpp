#include <QKeyEvent>

#include "core/settings/actions/hotkeys.h"
#include "ui/settings/action_text.h"
#include "ui/settings/setting_controls.h"
#include "ui/show/parameter_box.h"
#include "ui/show/show_cards.h"

namespace facewire::ui {
namespace {

// As parseChord() reads it.
QString nameOfKey(const QKeyEvent& event) {
    const std::map<int, QString> signs{{Qt::Key_Asterisk, "Times"},
                                       {Qt::Key_Plus, "Plus"},
                                       {Qt::Key_Minus, "Minus"},
                                       {Qt::Key_Slash, "Divide"}};
    const QString name = QKeySequence(event.key()).toString();
    if (event.modifiers().testFlag(Qt::KeypadModifier)) {
        return "Num" + (signs.contains(event.key()) ? signs.at(event.key()) : name);
    }
    // With Shift, or on another layout, Qt names the sign on the key. Windows names the key.
    const quint32 code = event.nativeVirtualKey();
    const bool isPlain = (code >= '0' && code <= '9') || (code >= 'A' && code <= 'Z');
    return isPlain ? QString(QChar(code)) : name;
}

// A button that, once pressed, takes the next keys.
class KeyCatcher : public QPushButton {
public:
    using Caught = std::function<void(const std::string& chord)>;

    KeyCatcher(const Platform& platform, Caught caught)
        : platform_(platform), caught_(std::move(caught)) {
        setObjectName("hotkey-keys");
        setCheckable(true);
        setText(Ui::tr("Add keys…"));
        connect(this, &QPushButton::toggled, this, [this](bool listens) {
            platform_.suspendHotkeys(listens);
            setText(listens ? Ui::tr("Press the keys now") : Ui::tr("Add keys…"));
            if (listens) {
                setFocus();
            }
        });
    }
    ~KeyCatcher() override { setChecked(false); }
    KeyCatcher(const KeyCatcher&) = delete;
    KeyCatcher& operator=(const KeyCatcher&) = delete;

private:
    bool event(QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type == QEvent::FocusOut || type == QEvent::Hide) {
            setChecked(false);
        }
        if (!isChecked() || (type != QEvent::KeyPress && type != QEvent::ShortcutOverride)) {
            return QPushButton::event(event);
        }
        if (type == QEvent::KeyPress) {
            take(static_cast<const QKeyEvent&>(*event));
        }
        event->accept();
        return true;
    }

    void take(const QKeyEvent& event) {
        constexpr std::array kModifierKeys{Qt::Key_Shift,  Qt::Key_Control, Qt::Key_Meta,
                                           Qt::Key_Alt,    Qt::Key_AltGr,   Qt::Key_Super_L,
                                           Qt::Key_Super_R};
        if (std::ranges::count(kModifierKeys, event.key()) > 0) {
            return;
        }
        setChecked(false);
        const Qt::KeyboardModifiers held = event.modifiers();
        if (event.key() != Qt::Key_Escape) {
            caught_(formatChord({.key = nameOfKey(event).toStdString(),
                                 .ctrl = held.testFlag(Qt::ControlModifier),
                                 .alt = held.testFlag(Qt::AltModifier),
                                 .shift = held.testFlag(Qt::ShiftModifier),
                                 .meta = held.testFlag(Qt::MetaModifier)}));
        }
    }

    const Platform& platform_;
    Caught caught_;
};

QWidget* hotkeyRow(Controller& controller, const Hotkey& hotkey) {
    const std::string chord = formatChord(hotkey.keys);
    QLabel* keys = label(qt(chord), "strong");
    keys->setWordWrap(false);
    keys->setFixedWidth(140);
    auto* what = new Column(0);
    QLabel* title = what->add(label());
    QLabel* clash = what->add(label(Ui::tr("Another program has these keys."), "caution"));
    const auto remove = [&controller, hotkey] {
        std::vector<Hotkey> all = parseHotkeys(controller.settings().show.hotkeys);
        std::erase(all, hotkey);
        controller.set(key::kHotkeys, formatHotkeys(all));
    };
    QWidget* line =
        row({keys, what, button("remove-hotkey/" + qt(chord), Ui::tr("Remove"), remove, "quiet")});
    static_cast<QBoxLayout*>(line->layout())->setStretchFactor(what, 1);
    controller.onStatus(line, [=, &controller] {
        title->setText(actionTitle(controller, hotkey.action));
        clash->setVisible(
            std::ranges::count(controller.status().problems, chord, &BridgeProblem::subject) > 0);
    });
    return line;
}

Dropdown* actionChoice(Controller& controller) {
    auto* box = new Dropdown;
    box->setObjectName("hotkey-action");
    box->setAccessibleName(Ui::tr("What the hotkey does"));
    controller.onStatus(box, [box, &controller, shown = std::vector<Choice>()]() mutable {
        std::vector<Choice> choices;
        for (const ActionType& type : actionTypes()) {
            for (const ShowAction& action : actionsOfKind(controller, type.kind)) {
                choices.push_back({formatAction(action), actionTitle(controller, action)});
            }
        }
        if (choices != shown) {
            shown = choices;
            const QVariant chosen = box->count() > 0 ? box->currentData() : "toggle-pause";
            box->clear();
            for (const Choice& choice : choices) {
                box->addItem(choice.text, qt(choice.value));
            }
            box->setCurrentIndex(std::max(0, box->findData(chosen)));
        }
    });
    return box;
}

}  // namespace

QWidget* hotkeyCard(Controller& controller) {
    Column* whole = card(Ui::tr("Hotkeys"));
    whole->setObjectName(qt(key::kHotkeys.name));
    whole->add(label(Ui::tr("They work while VRChat or any other program has the focus."), "help"));
    auto* list = whole->add(new Column(4));
    controller.onSettings(list,
                          [list, &controller, shown = std::optional<std::string>()]() mutable {
                              const std::string& text = controller.settings().show.hotkeys;
                              if (text != shown) {
                                  shown = text;
                                  list->clear();
                                  for (const Hotkey& hotkey : parseHotkeys(text)) {
                                      list->add(hotkeyRow(controller, hotkey));
                                  }
                                  list->setHidden(text.empty());
                              }
                          });
    Dropdown* action = actionChoice(controller);
    Dropdown* parameter = parameterBox(controller, "hotkey-parameter");
    parameter->hide();
    QObject::connect(action, &QComboBox::currentIndexChanged, parameter, [action, parameter] {
        parameter->setVisible(action->currentData() == qt(typeOf(ShowAction::Kind::Set).name));
    });
    auto* outcome = new NoticeBox;
    const auto add = [=, &controller](const std::string& chord) {
        try {
            const QString subject = parameter->isHidden() ? "" : "/" + parameter->currentText();
            const ShowAction asked =
                parseAction((action->currentData().toString() + subject).toStdString());
            const std::string entry = formatHotkeys({{parseChord(chord), asked}});
            controller.set(
                key::kHotkeys,
                formatHotkeys(parseHotkeys(controller.settings().show.hotkeys + "|" + entry)));
            outcome->setNotice({});
        } catch (const UserError& error) {
            outcome->report(controller.failure(Ui::tr("The hotkey was not added"), error));
        }
    };
    whole->add(row({action, parameter, new KeyCatcher(controller.platform(), add)}));
    whole->add(outcome);
    return whole;
}

}  // namespace facewire::ui
