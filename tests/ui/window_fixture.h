#pragma once

#include <QApplication>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMimeData>
#include <atomic>
#include <set>

#include <gmock/gmock.h>

#include "core/face/layouts/stock_layouts.h"
#include "tests/harness/fake_phone.h"
#include "tests/harness/fake_vrchat.h"
#include "tests/harness/waiting.h"
#include "tests/support/faces.h"
#include "tests/support/paths.h"
#include "ui/window/main_window.h"

namespace facewire::test {

inline const QStringList kPageNames{"Home", "My face", "Avatars", "Show", "Settings"};

// The real window and the real service, between a fake phone and a fake VRChat.
class Window : public testing::Test {
protected:
    Window() {
        platform.startsAtLogin = [this] { return atLogin; };
        platform.setStartAtLogin = [this](bool on) { atLogin = on; };
        platform.pickFile = [this](auto&&...) { return picked; };
        platform.open = [this](const Path& path) { opened = path; };
        platform.logWarning = [](const std::string&) {};
        platform.logFile = folder / "facewire.log";
        platform.home = folder / "home";
        platform.exportFolder = folder / "Documents";
    }

    // Starts the program's parts, after ending those of an earlier start.
    void open(const QString& page, SettingValues overrides = {}) {
        window.reset();
        controller.reset();
        service.reset();
        overrides.merge(SettingValues{{"tracker.listen_port", 1. * port},
                                      {"output.address", vrchat.address()},
                                      {"output.listen_port", 1. * oscPort},
                                      {"actions.port", 0.},
                                      {"window.language", std::string("en")}});
        BridgeOptions options{1, true};
        options.vrchatHome = platform.home;
        sinceOpening.start();
        skippedSeconds = 0;
        options.clock = [this] {
            return static_cast<double>(sinceOpening.nsecsElapsed()) / 1e9 + skippedSeconds;
        };
        const SystemProbes probes{[] {
                                      return std::vector<Adapter>{{"Wi-Fi", "192.168.1.23"}};
                                  },
                                  [] { return false; }};
        service.emplace(Configuration(folder / "config", overrides), options, probes);
        controller.emplace(*service, platform);
        window.emplace(*controller);
        window->resize(1200, 650);
        window->show();
        if (!page.isEmpty()) {
            click("page/" + page);
        }
    }

    // Only what a user could see.
    template <typename Widget = QWidget>
    Widget* visible(const QString& name) {
        const auto all = window->findChildren<Widget*>(name);
        const auto found =
            std::find_if(all.begin(), all.end(), [](Widget* one) { return one->isVisible(); });
        return found == all.end() ? nullptr : *found;
    }

    template <typename Widget = QWidget>
    Widget& find(const QString& name) {
        if (!eventually([&] { return visible<Widget>(name) != nullptr; })) {
            throw std::runtime_error(name.toStdString() + " is not on screen:\n" + shownText());
        }
        return *visible<Widget>(name);
    }

    void click(const QString& name) { find<QAbstractButton>(name).click(); }

    void openGuideAt(int step) {
        open({});
        for (int passed = 1; passed < step; ++passed) {
            click("guide-next");
        }
    }

    // Those within others too. It takes each fold of the page to be shut.
    void openEveryFold() {
        std::set<QPushButton*> done;
        for (std::size_t before = SIZE_MAX; done.size() != before;) {
            before = done.size();
            for (QPushButton* button : window->findChildren<QPushButton*>()) {
                if (button->isVisible() && button->property("role") == "opener" &&
                    done.insert(button).second) {
                    button->click();
                }
            }
        }
    }

    // The whole of it, with none scrolled away.
    static bool isOnScreen(const QWidget& widget) {
        const QRect area(widget.mapToGlobal(QPoint()), widget.size());
        for (const QWidget* outer = &widget; outer != nullptr; outer = outer->parentWidget()) {
            if (!QRect(outer->mapToGlobal(QPoint()), outer->size()).contains(area)) {
                return false;
            }
        }
        return widget.isVisible();
    }

    void press(const QString& name, Qt::Key key, const QString& text = {}) {
        QKeyEvent event(QEvent::KeyPress, key, Qt::NoModifier, text);
        QApplication::sendEvent(&find(name), &event);
    }

    void type(const QString& name, const QString& text) {
        find<QLineEdit>(name).selectAll();
        press(name, Qt::Key_unknown, text);
        press(name, Qt::Key_Return);
    }

    void choose(const QString& name, const QString& text) {
        auto& box = find<QComboBox>(name);
        ASSERT_GE(box.findText(text), 0) << text.toStdString();
        box.setCurrentText(text);
    }

    void drop(const Path& file) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(qtPath(file))});
        QDragEnterEvent enter(QPoint(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&*window, &enter);
        QApplication::sendEvent(&*window, &release);
    }

    std::string shownText() const {
        QString text;
        for (const QLabel* label : window->findChildren<QLabel*>()) {
            text += label->isVisible() ? label->text() + '\n' : "";
        }
        for (const QLineEdit* box : window->findChildren<QLineEdit*>()) {
            text += box->isVisible() ? box->displayText() + '\n' : "";
        }
        return text.toStdString();
    }

    // The phone keeps showing `face` meanwhile, if there is one.
    testing::AssertionResult shows(const std::string& text, const std::optional<Face>& face = {}) {
        const bool found = eventually([&] {
            if (face) {
                phone.show(*face);
            }
            return shownText().find(text) != std::string::npos;
        });
        return found ? testing::AssertionSuccess() : testing::AssertionFailure() << shownText();
    }

    bool vrchatGets(std::size_t shape, float weight, const Face& shown) {
        return eventually([&] {
            phone.show(shown);
            return std::abs(vrchat.face(fineLayout())[shape] - weight) < 0.06;
        });
    }

    // The phone streams until `done`, and the bridge's clock skips the time between its frames. So
    // a capture gets every frame of its seconds, without taking as long.
    bool fastForward(const std::function<Face()>& nextFace, const std::function<bool()>& done) {
        constexpr int kFramesAtOnce = 10;
        constexpr double kPatienceSeconds = 120;
        return eventually(
            [&] {
                for (int frame = 0; frame < kFramesAtOnce; ++frame) {
                    skippedSeconds = skippedSeconds + 1. / 60;
                    deliver(nextFace());
                }
                return done();
            },
            kPatienceSeconds);
    }

    void deliver(const Face& face) {
        const auto framesSoFar = [this] { return service->bridge().status().tracker.frames; };
        const auto before = framesSoFar();
        phone.show(face);
        const QDeadlineTimer deadline(std::chrono::seconds(20));
        while (framesSoFar() == before) {
            if (deadline.hasExpired()) {
                throw std::runtime_error("The bridge took no frame.");
            }
        }
    }

    QElapsedTimer sinceOpening;
    std::atomic<double> skippedSeconds = 0;
    TempDir folder;
    int port = freePort();
    int oscPort = freePort();
    FakePhone phone{port};
    FakeVrchat vrchat;
    ui::Platform platform;
    Path picked;
    Path opened;
    bool atLogin = false;
    std::optional<Service> service;
    std::optional<ui::Controller> controller;
    std::optional<ui::MainWindow> window;
};

}  // namespace facewire::test
