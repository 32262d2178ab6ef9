#include "document/latest_job.h"

#include "platform/system.h"

namespace document {

LatestJob::LatestJob() {
    m_thread.setMaxThreadCount(1);
}

LatestJob::~LatestJob() {
    cancel();
}

void LatestJob::cancel() {
    std::exchange(m_stop, {}).request_stop();
    m_thread.clear();
}

void LatestJob::run(std::function<std::function<void()>(const std::stop_token&)> work) {
    cancel();
    m_thread.start([this, work = std::move(work), stop = m_stop.get_token()] {
        platform::lowerThreadPriority();
        QMetaObject::invokeMethod(&m_receiver, [stop, finish = work(stop)] {
            if (!stop.stop_requested())
                finish();
        });
    });
}

} // namespace document
