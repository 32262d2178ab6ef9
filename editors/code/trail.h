#pragma once

#include "code/page.h"

namespace code {

/// The places that the cursor has jumped from, to go back and forward through.
class Trail {
public:
    void leave(const Span& place) {
        m_forward.clear();
        if (m_back.empty() || m_back.back() != place)
            m_back.push_back(place);
        if (m_back.size() > longest)
            m_back.erase(m_back.begin());
    }

    std::optional<Span> retrace(bool forward, const Span& here) {
        std::vector<Span>& from = forward ? m_forward : m_back;
        if (from.empty())
            return std::nullopt;
        (forward ? m_back : m_forward).push_back(here);
        Span place = std::move(from.back());
        from.pop_back();
        return place;
    }

    void follow(const OffsetMap& map) {
        for (std::vector<Span>* places : {&m_back, &m_forward}) {
            for (Span& place : *places)
                map.move(place);
        }
    }

private:
    static constexpr size_t longest = 100;

    std::vector<Span> m_back, m_forward;
};

} // namespace code
