#pragma once

#include <QDeadlineTimer>

#include "core/live/health/self_check/questions.h"
#include "net/discovery/query_client.h"
#include "net/osc/vrchat_link.h"
#include "net/service/service.h"

namespace facewire {

// Tries the way to the avatar: it has VRChat take known values and reads them back, then walks the
// test pattern and asks what the user saw. The avatar is the user's again once it is done or gone.
class SelfCheck {
public:
    enum class Stage { ReadingBack, Asking, Done };

    // `onChange` is called later, for each new question and at the end.
    SelfCheck(Service& service, std::function<void()> onChange);
    ~SelfCheck();
    SelfCheck(const SelfCheck&) = delete;
    SelfCheck& operator=(const SelfCheck&) = delete;

    Stage stage() const { return stage_; }

    // While asking. No answer ends the check.
    const CheckQuestion& question() const { return questions_.at(asked_); }
    std::size_t questionsLeft() const { return questions_.size() - asked_; }
    void answer(std::optional<Answer> answer);

    const std::vector<CheckResult>& results() const { return results_; }
    std::string report() const;

private:
    void tick();
    void takeReply(const std::optional<AvatarInfo>& avatar);
    void endReadBack(const CheckResult& result);
    void takeOffKnownValues();
    void showNext();
    void release();

    Service& service_;
    std::function<void()> onChange_;
    bool wasPaused_;
    std::vector<Finding> findings_;
    Stage stage_ = Stage::ReadingBack;
    std::string avatarId_;
    std::optional<ReadBack> readBack_;
    std::vector<CheckQuestion> questions_;
    std::size_t asked_ = 0;
    std::vector<CheckResult> results_;
    VrchatLink link_{nullptr};  // It opens no port.
    QueryClient http_;
    bool isReading_ = false;
    QDeadlineTimer deadline_;
    QTimer timer_;
};

}  // namespace facewire
