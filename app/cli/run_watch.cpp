#include "run_watch.h"

#include "cart/model/error.h"
#include "report.h"

namespace cli {

using cart::Message;

RunWatch::RunWatch(const RunOptions& options, std::function<void()> onStop)
    : m_options(options), m_onStop(std::move(onStop)),
      m_debugger(
          {[this](const debug::Stop& stop) {
               sayAt(m_debugger.site(),
                     Message::tr("overflow in tick %1: %2").arg(m_debugger.moment().tick).arg(stop.detail));
               m_hasStopped = true;
               m_debugger.release();
               m_onStop();
           },
           {},
           [this](const debug::Write& write) {
               if (write.site && !m_hasStopped)
                   sayAt(write.site,
                         Message::tr("tick %1: %2 = %3").arg(write.moment.tick).arg(m_options.writes).arg(write.value));
           }}) {
    debug::Traps traps{.sources = {}, .stopsOnOverflow = options.stopsOnOverflow};
    if (!options.writes.empty()) {
        const std::optional<debug::Named> named = debug::parseNamed(options.writes);
        if (!named)
            throw cart::Error(
                Message::tr("--writes: expected a variable or a field, such as hero.hp or items[1], and not %1")
                    .arg(options.writes));
        traps.writes.push_back({*named});
    }
    m_debugger.setTraps(std::move(traps));
    m_isWanted = m_debugger.hasWork() || !options.profile.empty();
}

void RunWatch::sayAt(const debug::Site& site, const Message& message) {
    const debug::Place place = site.place();
    auto& describer = m_describers.try_emplace(place.cart, m_options.cart.parent_path(), place.cart).first->second;
    say(describer.describe(place.position, message.text()));
}

} // namespace cli
