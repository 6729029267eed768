#include "net/service/running_facewire.h"

#include <QDeadlineTimer>

#include "core/base/user_error.h"
#include "core/settings/catalogue.h"
#include "net/service/folder_channel.h"
#include "net/service/requests.h"

namespace facewire {
namespace {

constexpr int kAnswerMilliseconds = 8000;

}  // namespace

std::unique_ptr<RunningFacewire> RunningFacewire::find(const Path& configFolder) {
    auto running = std::make_unique<RunningFacewire>();
    running->socket_.connectToServer(FolderChannel::nameOf(configFolder, kCommandChannel));
    if (!running->socket_.waitForConnected(kAnswerMilliseconds)) {
        return nullptr;
    }
    try {
        running->ask(request::kPorts, {}).at("ports").get_to(running->ports_);
    } catch (const UserError&) {
        return nullptr;
    }
    return running;
}

SettingValues RunningFacewire::overrides() {
    SettingValues values;
    const Json reply = ask(request::kOverrides, {});
    for (const auto& [key, text] : reply.at("values").items()) {
        values[key] = findSetting(key).checked(text.get<std::string>());
    }
    return values;
}

void RunningFacewire::apply(const SettingsChange& change) {
    Json values = Json::object();
    for (const auto& [key, value] : change.values) {
        values[key] = formatValue(value);
    }
    ask(request::kChange, {{"values", values},
                           {"resets", change.resets},
                           {"thisAvatar", change.reach == Reach::ThisAvatar}});
}

void RunningFacewire::restoreSettings() {
    ask(request::kRestore, {});
}

RecentInput RunningFacewire::readInput() {
    const Json reply = ask(request::kFrames, {{"cursor", cursor_}});
    reply.at("cursor").get_to(cursor_);
    return reply.at("input").get<RecentInput>();
}

std::vector<Check> RunningFacewire::examine() {
    return ask(request::kExamine, {}).at("checks").get<std::vector<Check>>();
}

std::string RunningFacewire::act(const std::string& action) {
    const Json reply = ask(request::kDo, {{"action", action}});
    if (reply.contains("refused")) {
        throw UserError(Phrase::tr("That was not done."),
                        Phrase::verbatim(reply.at("refused").get<std::string>()));
    }
    return reply.at("done").get<std::string>();
}

Json RunningFacewire::ask(const char* name, Json details) {
    details["ask"] = name;
    socket_.write(QByteArray::fromStdString(asLine(details)));
    socket_.flush();
    for (const QDeadlineTimer deadline(kAnswerMilliseconds); !socket_.canReadLine();) {
        if (!socket_.waitForReadyRead(static_cast<int>(deadline.remainingTime()))) {
            throw UserError(Phrase::tr("The running Facewire has ended, or does not answer."),
                            Phrase::tr("Run this command again."));
        }
    }
    Json reply = parseJson(socket_.readLine().toStdString(), "The running Facewire's answer");
    if (reply.contains("cause")) {
        throw UserError(Phrase::verbatim(reply.at("cause").get<std::string>()),
                        Phrase::verbatim(reply.at("fix").get<std::string>()));
    }
    return reply;
}

}  // namespace facewire
