#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/live/pipeline/row_source.h"
#include "net/bridge/links.h"

namespace facewire {

// The bridge on a thread of its own, from construction until it is destroyed, when it leaves the
// avatar neutral. Calls are queued to that thread, which never blocks, so none of them takes long
// or delays a frame. It needs a QCoreApplication, and is for use from one thread.
class Bridge {
public:
    Bridge(const Setup& setup, const BridgeOptions& options, const Links& links = allLinks());
    ~Bridge();
    Bridge(const Bridge&) = delete;
    Bridge& operator=(const Bridge&) = delete;

    // Takes effect at once. Sockets are opened anew only if their settings changed.
    void configure(const Setup& setup);

    // Plays rows in place of the phone; an empty source returns to the phone.
    void play(RowSource source);

    // Leaves the avatar neutral and inactive, and sends nothing more until resumed.
    void setPaused(bool paused);
    void setPretendLost(bool lost);
    void keepEyesOpen(bool isWanted);
    void setTestPattern(bool running, const std::optional<Weights>& onlyPose = {});

    // These take whole names, and say whether there is such an expression now.
    bool playMotion(const std::string& bareName);
    bool holdExpression(const std::string& name);

    // An empty name means all.
    void releaseExpression(const std::string& name);

    // One of the avatar's own. False if the avatar is known to lack it.
    bool setParameter(const ParameterChange& change);

    BridgeStatus status() const;

    // The frames after `cursor`, which is moved past them; start with 0. The bridge keeps only the
    // last few seconds.
    std::vector<TraceFrame> readTrace(std::uint64_t& cursor) const;

    // The same for the input alone. A cursor of kFromNow passes over all that came before.
    RecentInput readInput(std::uint64_t& cursor) const;
    static constexpr std::uint64_t kFromNow = UINT64_MAX;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace facewire
