#pragma once

#include <QtGlobal>

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>

// This needs the ones above.
#include <mswsock.h>
#else
#include <cerrno>

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

// Where Winsock differs from POSIX sockets.
namespace facewire::system_sockets {

#ifdef _WIN32

using Handle = SOCKET;
using Length = int;
inline constexpr int kAddressInUse = WSAEADDRINUSE;
inline constexpr int kNotAllowed = WSAEACCES;

inline int lastError() {
    return WSAGetLastError();
}

// Non-blocking, not inherited by a child process, and with a port that no one else can bind.
inline qintptr openUdp(int family) {
    WSADATA unused;
    [[maybe_unused]] static const int started = WSAStartup(MAKEWORD(2, 2), &unused);
    const Handle handle = WSASocketW(family, SOCK_DGRAM, IPPROTO_UDP, nullptr, 0,
                                     WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
    if (handle == INVALID_SOCKET) {
        return -1;
    }
    u_long on = 1;
    ioctlsocket(handle, FIONBIO, &on);
    setsockopt(handle, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&on),
               sizeof on);
    // After a datagram to a closed port, Windows would fail a later call with WSAECONNRESET, and
    // VRChat and the phone come and go.
    BOOL report = FALSE;
    DWORD returned = 0;
    WSAIoctl(handle, SIO_UDP_CONNRESET, &report, sizeof report, nullptr, 0, &returned, nullptr,
             nullptr);
    return static_cast<qintptr>(handle);
}

inline void close(Handle handle) {
    closesocket(handle);
}

#else

using Handle = int;
using Length = std::size_t;
inline constexpr int kAddressInUse = EADDRINUSE;
inline constexpr int kNotAllowed = EACCES;

inline int lastError() {
    return errno;
}

inline qintptr openUdp(int family) {
    return socket(family, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, IPPROTO_UDP);
}

inline void close(Handle handle) {
    ::close(handle);
}

#endif

}  // namespace facewire::system_sockets
