#include "net/service/patient_save.h"

#include <QDeadlineTimer>
#include <QThread>
#include <optional>

namespace facewire {
namespace {

constexpr Patience kPatienceWithReaders{500};
constexpr Patience kPause{10};

}  // namespace

void savePatiently(Patience patience, const std::function<void(Patience)>& save) {
    std::optional<QDeadlineTimer> retries;
    while (true) {
        try {
            return save(retries ? kPause : patience);
        } catch (const UserError&) {
            if (!retries) {
                retries.emplace(kPatienceWithReaders);
            } else if (retries->hasExpired()) {
                throw;
            }
        }
        QThread::msleep(kPause.count());
    }
}

}  // namespace facewire
