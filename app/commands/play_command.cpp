#include <QUdpSocket>
#include <algorithm>

#include <fmt/format.h>

#include "app/commands/commands.h"
#include "app/common/options.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/live/out/vrchat/received_message.h"
#include "net/osc/osc_writer.h"
#include "net/service/running_facewire.h"

namespace facewire {
namespace {

struct PlayArguments {
    BridgeArguments bridge;
    std::optional<std::string> motion;
};

void play(const PlayArguments& arguments) {
    Configuration configuration = arguments.bridge.configuration();
    const std::vector<std::string> names = loadSetup(configuration, "classic").motions->names();
    if (!arguments.motion) {
        fmt::print("{}\n", joined(names, "\n"));
        return;
    }
    const std::string name = lowerCase(*arguments.motion);
    if (!std::binary_search(names.begin(), names.end(), name)) {
        throw UserError(Phrase::tr("There is no motion {0}.").with(inQuotes(name)),
                        Phrase::tr("\"facewire-cli play\" lists them."));
    }
    // A port that is named may be another Facewire's.
    if (!configuration.isOverridden(key::kOutputListenPort)) {
        if (const auto running = RunningFacewire::find(configuration.folder().root)) {
            running->act("play/" + name);
            return;
        }
    }
    const auto port = static_cast<quint16>(configuration.settings().output.listenPort);
    const std::string datagram = formatOscText(std::string(kPlayMotionAddress), name);
    QUdpSocket socket;
    if (!socket.bind(QHostAddress::LocalHost) ||
        socket.writeDatagram(QByteArray::fromStdString(datagram), QHostAddress::LocalHost, port) <
            0) {
        throw UserError(Phrase::tr("Nothing can be sent to port {0}.").with(port),
                        Phrase::tr("Give the running bridge's port with --osc-listen."));
    }
}

}  // namespace

Command playCommand() {
    const auto arguments = std::make_shared<PlayArguments>();
    return {"play", "Makes the running bridge play a motion, or lists the motions.",
            Options{{"motion", "MOTIF/NAME", "Such as emote/wink.", &arguments->motion}} +
                arguments->bridge.options(),
            [arguments] { play(*arguments); }};
}

}  // namespace facewire
