#include "net/service/self_check.h"

#include "core/live/health/self_check/check_report.h"
#include "core/live/out/vrchat/avatar_json.h"

namespace facewire {
namespace {

using namespace std::chrono_literals;

constexpr auto kTick = 250ms;
constexpr auto kWaitForVrchat = 5s;
constexpr auto kWaitForValues = 2500ms;

}  // namespace

SelfCheck::SelfCheck(Service& service, std::function<void()> onChange)
    : service_(service),
      onChange_(std::move(onChange)),
      wasPaused_(service.bridge().status().paused),
      findings_(service.diagnosis().findings),
      deadline_(kWaitForVrchat) {
    timer_.callOnTimeout([this] { tick(); });
    timer_.start(kTick);
}

SelfCheck::~SelfCheck() {
    if (stage_ == Stage::ReadingBack) {
        takeOffKnownValues();
    }
    if (stage_ != Stage::Done) {
        release();
    }
}

void SelfCheck::answer(std::optional<Answer> answer) {
    questions_.at(asked_).answer = answer;
    asked_ = answer ? asked_ + 1 : questions_.size();
    showNext();
}

std::string SelfCheck::report() const {
    return selfCheckReport(service_.status(), findings_, results_, questions_);
}

void SelfCheck::tick() {
    if (isReading_) {
        return;
    }
    service_.poll();
    const VrchatStatus& vrchat = service_.status().vrchat;
    if (vrchat.search.queryPort == 0 || vrchat.avatarId.empty() || vrchat.address.empty()) {
        return takeReply(std::nullopt);
    }
    const Endpoint target = parseEndpoint(vrchat.address, VrchatLink::kDefaultPort, false);
    if (readBack_) {
        service_.bridge().setPaused(true);  // Or the face would overwrite the values.
        link_.configure(target, {});
        link_.resendEverything();
        link_.send(service_.status().now, readBack_->messages());
    }
    isReading_ = true;
    http_.get({target.host.isLoopback() ? QHostAddress(QHostAddress::LocalHost) : target.host,
               static_cast<quint16>(vrchat.search.queryPort)},
              "/avatar", [this](const QueryClient::Reply& reply) {
                  isReading_ = false;
                  takeReply(parseAvatarTree(reply.body));
              });
}

void SelfCheck::takeReply(const std::optional<AvatarInfo>& avatar) {
    if (!avatar && !deadline_.hasExpired()) {
        return;
    }
    if (!readBack_) {
        findings_ = service_.diagnosis().findings;
    }
    if (!avatar) {
        return endReadBack(
            {Verdict::Doubtful,
             readBack_ ? Phrase::tr("VRChat stopped answering during the check.")
                       : Phrase::tr("VRChat could not be asked, so no values were read back."),
             Phrase::tr("Start VRChat on this PC, turn on Options > OSC there, and check again.")});
    }
    if (!readBack_) {
        avatarId_ = avatar->id;
        readBack_.emplace(service_.status().route, *avatar);
        deadline_.setRemainingTime(kWaitForValues);
    } else if (avatar->id != avatarId_) {
        return endReadBack({Verdict::Doubtful, Phrase::tr("The avatar changed during the check."),
                            Phrase::tr("Keep one avatar on, and check again.")});
    } else if (readBack_->read(avatar->values, deadline_.hasExpired())) {
        deadline_.setRemainingTime(kWaitForValues);
    }
    if (readBack_->isDone()) {
        endReadBack(readBack_->result());
    }
}

void SelfCheck::endReadBack(const CheckResult& result) {
    timer_.stop();
    results_.push_back(result);
    questions_ = questionsFor(service_.status().route);
    stage_ = Stage::Asking;
    takeOffKnownValues();
    service_.bridge().setPaused(false);
    showNext();
}

// The bridge cannot be left to do it: it may stay paused, or end before its next frame.
void SelfCheck::takeOffKnownValues() {
    if (readBack_) {
        link_.resendEverything();
        link_.send(service_.status().now, readBack_->atRest());
    }
}

void SelfCheck::showNext() {
    if (asked_ < questions_.size()) {
        service_.bridge().setTestPattern(true, question().pose);
    } else {
        results_.push_back(judgeAnswers(questions_, results_.front().verdict));
        release();
        stage_ = Stage::Done;
    }
    onChange_();
}

void SelfCheck::release() {
    service_.bridge().setTestPattern(false);
    service_.bridge().setPaused(wasPaused_);
}

}  // namespace facewire
