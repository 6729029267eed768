#include "net/udp/port_unreachable.h"

#ifdef _WIN32
#include <QUdpSocket>

#include <winsock2.h>

// This needs the one above.
#include <mswsock.h>
#endif

namespace facewire {

void ignorePortUnreachable([[maybe_unused]] const QUdpSocket& socket) {
#ifdef _WIN32
    BOOL report = FALSE;
    DWORD returned = 0;
    WSAIoctl(static_cast<SOCKET>(socket.socketDescriptor()), SIO_UDP_CONNRESET, &report,
             sizeof(report), nullptr, 0, &returned, nullptr, nullptr);
#endif
}

}  // namespace facewire
