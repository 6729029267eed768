#include "net/service/command_server.h"

#include <QLocalSocket>
#include <QPointer>

#include "core/base/text.h"
#include "core/settings/catalogue.h"
#include "net/service/requests.h"

namespace facewire {
namespace {

void send(QLocalSocket& socket, const Json& reply) {
    socket.write(QByteArray::fromStdString(asLine(reply)));
}

UserError notUnderstood() {
    return {Phrase::tr("The running Facewire does not understand this command."),
            Phrase::tr("Start it again, so that both are of one release.")};
}

Json refusal(const UserError& error) {
    return {{"cause", error.cause()}, {"fix", error.fix()}};
}

}  // namespace

CommandServer::CommandServer(Service& service)
    : service_(service), channel_(service.configuration().folder().root, kCommandChannel) {
    connect(&channel_.server(), &QLocalServer::newConnection, this, &CommandServer::accept);
    connect(&service, &Service::statusChanged, this, [this] { channel_.claim(); });
    channel_.claim();
}

void CommandServer::accept() {
    while (QLocalSocket* socket = channel_.server().nextPendingConnection()) {
        connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QLocalSocket::readyRead, this, [this, socket] { read(*socket); });
    }
}

void CommandServer::read(QLocalSocket& socket) {
    if (static_cast<std::size_t>(socket.bytesAvailable()) > kMaxRequestBytes) {
        return socket.abort();
    }
    while (socket.canReadLine()) {
        try {
            answer(parseJson(socket.readLine().toStdString(), "The request"), socket);
        } catch (const UserError& error) {
            send(socket, refusal(error));
        } catch (const Json::exception&) {
            send(socket, refusal(notUnderstood()));
        }
    }
}

void CommandServer::answer(const Json& asked, QLocalSocket& socket) {
    const auto name = asked.at("ask").get<std::string>();
    if (name == request::kDo) {
        return act(asked.at("action").get<std::string>(), socket);
    }
    if (name != request::kExamine) {
        return send(socket, replyTo(name, asked));
    }
    service_.examine(&socket, [&socket](const Service::Findings& findings) {
        send(socket, {{"checks", checksOf(findings)}});
    });
}

void CommandServer::act(const std::string& action, QLocalSocket& socket) {
    service_.act(action, [asker = QPointer(&socket)](const ActionOutcome& outcome) {
        if (asker) {
            send(*asker, {{outcome.isRefused ? "refused" : "done", outcome.words.english()}});
        }
    });
}

Json CommandServer::replyTo(const std::string& name, const Json& asked) {
    Json reply = Json::object();
    if (name == request::kPorts) {
        reply["ports"] = service_.bridge().status().tracker.ports;
    } else if (name == request::kOverrides) {
        Json& values = reply["values"] = Json::object();
        for (const Setting& setting : allSettings()) {
            if (service_.configuration().isOverridden(setting.key)) {
                values[setting.key] = formatValue(setting.get(service_.settings()));
            }
        }
    } else if (name == request::kChange) {
        SettingsChange change{{}, asked.at("resets").get<std::vector<std::string>>()};
        change.reach = asked.value("thisAvatar", false) ? Reach::ThisAvatar : Reach::Usual;
        for (const auto& [key, text] : asked.at("values").items()) {
            change.values[key] = text.get<std::string>();
        }
        service_.apply(change);
        service_.saveNow();
    } else if (name == request::kRestore) {
        service_.restoreSettings();
    } else if (name == request::kFrames) {
        auto cursor = asked.at("cursor").get<std::uint64_t>();
        reply["input"] = service_.bridge().readInput(cursor);
        reply["cursor"] = cursor;
    } else {
        throw notUnderstood();
    }
    return reply;
}

}  // namespace facewire
