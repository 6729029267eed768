// These take the place of the C library's functions, for Qt and the C++ library too.
#ifndef _WIN32

#include "tests/reliability/file_operations.h"

#include <QScopeGuard>
#include <cerrno>
#include <cstdio>
#include <utility>

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

namespace facewire::test {
namespace {

thread_local const std::function<bool(FileOperation)>* fileWatcher = nullptr;

bool isRefused(FileOperation operation) {
    const auto* allows = std::exchange(fileWatcher, nullptr);
    const bool refuses = allows != nullptr && !(*allows)(operation);
    fileWatcher = allows;
    if (refuses) {
        errno = ENOSPC;
    }
    return refuses;
}

bool isRefusedWrite(int descriptor) {
    struct stat status {};
    return fileWatcher != nullptr && descriptor > STDERR_FILENO &&
           fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
           isRefused(FileOperation::NeedsRoom);
}

template <typename Result, typename... Arguments>
Result callLibrary(const char* name, Arguments... arguments) {
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

template <typename... Arguments>
int callIfAllowed(FileOperation operation, const char* name, Arguments... arguments) {
    return isRefused(operation) ? -1 : callLibrary<int>(name, arguments...);
}

}  // namespace

void watchFileOperations(const std::function<void()>& work,
                         const std::function<bool(FileOperation)>& allows) {
    fileWatcher = &allows;
    const auto stop = qScopeGuard([] { fileWatcher = nullptr; });
    work();
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name, readability-identifier-naming)
extern "C" {

ssize_t write(int file, const void* bytes, size_t size) {
    return isRefusedWrite(file) ? -1 : callLibrary<ssize_t>("write", file, bytes, size);
}

ssize_t sendfile(int file, int from, off_t* offset, size_t size) noexcept {
    return isRefusedWrite(file) ? -1 : callLibrary<ssize_t>("sendfile", file, from, offset, size);
}

ssize_t copy_file_range(int from, off64_t* fromOffset, int file, off64_t* offset, size_t size,
                        unsigned flags) {
    return isRefusedWrite(file) ? -1
                                : callLibrary<ssize_t>("copy_file_range", from, fromOffset, file,
                                                       offset, size, flags);
}

int mkdir(const char* path, mode_t mode) noexcept {
    return callIfAllowed(FileOperation::NeedsRoom, "mkdir", path, mode);
}

int linkat(int fromFolder, const char* from, int toFolder, const char* to, int flags) noexcept {
    return callIfAllowed(FileOperation::NeedsRoom, "linkat", fromFolder, from, toFolder, to, flags);
}

int rename(const char* from, const char* to) noexcept {
    return callIfAllowed(FileOperation::NeedsNone, "rename", from, to);
}

int remove(const char* path) noexcept {
    return callIfAllowed(FileOperation::NeedsNone, "remove", path);
}

int unlinkat(int folder, const char* path, int flags) noexcept {
    return callIfAllowed(FileOperation::NeedsNone, "unlinkat", folder, path, flags);
}

// Waiting for the disk changes nothing that a test can see, and would take most of its time.
int fdatasync(int file) {
    return fileWatcher != nullptr ? 0 : callLibrary<int>("fdatasync", file);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name, readability-identifier-naming)

}  // namespace facewire::test

#endif
