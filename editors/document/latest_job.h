#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace document {

/// Work on another thread, of which only the latest counts. It yields to the window and the game.
class LatestJob {
public:
    LatestJob();
    /// Waits for the work that is under way.
    ~LatestJob();

    /// Cancels what was started before. `work` may take a std::stop_token, and must share nothing that changes. Unless
    /// it is cancelled by then, `use` gets its result on this thread.
    template <typename Work, typename Use>
    void start(Work work, Use use) {
        run([work = std::move(work), use = std::move(use)](const std::stop_token& stop) -> std::function<void()> {
            if constexpr (std::is_invocable_v<Work, std::stop_token>)
                return [use, result = work(stop)]() mutable { use(std::move(result)); };
            else
                return [use, result = work()]() mutable { use(std::move(result)); };
        });
    }
    void cancel();

private:
    void run(std::function<std::function<void()>(const std::stop_token&)> work);

    std::stop_source m_stop;
    QObject m_receiver;
    /// Last, so that its work ends before the rest goes.
    QThreadPool m_thread;
};

} // namespace document
