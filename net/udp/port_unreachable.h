#pragma once

class QUdpSocket;

namespace facewire {

// After a datagram to a closed port, Windows fails a later call on the sending socket with
// WSAECONNRESET, and Qt asks it to. VRChat and the phone come and go, so this turns that off for a
// bound socket.
void ignorePortUnreachable(const QUdpSocket& socket);

}  // namespace facewire
