#include "past/origin_search.h"

#include <algorithm>
#include <set>

namespace past {
namespace {

using debug::Write;

constexpr int mostHops = 80;
constexpr int mostPartsFollowed = 12;

/// As opposed to part of an expression.
bool isVariable(const Subject& subject) {
    const auto* const local = std::get_if<debug::Local>(&subject.location);
    return !local || !local->name.empty();
}

} // namespace

void OriginSearch::begin(replay::Timeline& timeline, Moment present) {
    if (std::optional<Subject> subject = subjectOf(timeline.machine().runtime(), m_question, present)) {
        m_trail = {*subject};
        follow(std::move(*subject));
    }
}

void OriginSearch::follow(Subject subject) {
    m_subject = std::move(subject);
    m_finder.begin(m_subject.location, m_subject.moment);
}

std::optional<double> OriginSearch::step(replay::Timeline& timeline) {
    if (!m_trail)
        return std::nullopt;
    if (const std::optional<double> progress = m_finder.step(timeline))
        return progress;
    if (!m_finder.found()) {
        m_trail->end = Trail::End::Forgotten;
        return std::nullopt;
    }
    if (extend(timeline, Write(*m_finder.found())))
        return 0;
    nameInputs(timeline);
    return std::nullopt;
}

void OriginSearch::addLink(const std::string& name, const Write& write) {
    m_trail->links.push_back({name, write});
    m_trail->links.back().write.value = m_subject.value;
}

bool OriginSearch::extend(replay::Timeline& timeline, const Write& write) {
    Trail& trail = *m_trail;
    if (write.kind >= Write::Kind::Creation) {
        addLink(m_subject.name, write);
        trail.end = write.kind <= Write::Kind::Start ? Trail::End::NeverWritten : Trail::End::Outside;
        return false;
    }
    Explanation explanation = explain(timeline, write, m_subject.moment);
    const bool goesOn = explanation.kind == Explanation::Kind::Copy;
    const debug::Write* const last = trail.links.empty() ? nullptr : &trail.links.back().write;
    const bool isOnNewLine = write.site && !(last && last->site && write.site.isOnLineOf(last->site));
    const bool isShown = isVariable(m_subject) && write.kind != Write::Kind::Capture;
    if (write.site && (isShown || (isOnNewLine && !goesOn && !explanation.returned)))
        addLink(m_subject.name, write);
    if (explanation.returned)
        addLink(explanation.callee, *explanation.returned);
    if (goesOn && trail.links.size() < mostLinks && ++m_hops < mostHops) {
        follow(std::move(explanation.inputs[0]));
        return true;
    }
    trail.end = goesOn ? Trail::End::TooLong : Trail::End::Explained;
    trail.origin = std::move(explanation);
    return false;
}

void OriginSearch::nameInputs(replay::Timeline& timeline) {
    Explanation& origin = m_trail->origin;
    std::vector<Subject>& inputs = origin.inputs;
    for (int followed = 0; followed < mostPartsFollowed; ++followed) {
        const auto part = std::ranges::find(inputs, "", &Subject::name);
        if (part == inputs.end())
            break;
        // Its write is in the same statement, and so not far back.
        m_finder.begin(part->location, part->moment);
        for (int spans = 0; spans < 3 && m_finder.step(timeline); ++spans) {
        }
        const Explanation made = m_finder.found() ? explain(timeline, *m_finder.found(), part->moment) : Explanation();
        origin.overflow = origin.overflow ? origin.overflow : made.overflow;
        inputs.insert(inputs.erase(part), made.inputs.begin(), made.inputs.end());
    }
    std::set<std::pair<std::string, std::string>> seen;
    std::erase_if(inputs, [&](const Subject& input) {
        return input.name.empty() || !seen.emplace(input.name, input.value).second;
    });
}

} // namespace past
