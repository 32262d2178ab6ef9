#pragma once

#include "code/model/text_index.h"

namespace code {

/// The places that the cursor has jumped from, to go back and forward through.
class JumpHistory {
public:
    void leave(const TextSpan& place) {
        m_forward.clear();
        if (m_back.empty() || m_back.back() != place)
            m_back.push_back(place);
        if (m_back.size() > longest)
            m_back.erase(m_back.begin());
    }

    std::optional<TextSpan> retrace(bool forward, const TextSpan& here) {
        std::vector<TextSpan>& from = forward ? m_forward : m_back;
        if (from.empty())
            return std::nullopt;
        (forward ? m_back : m_forward).push_back(here);
        TextSpan place = std::move(from.back());
        from.pop_back();
        return place;
    }

    void follow(const OffsetMap& map) {
        for (std::vector<TextSpan>* places : {&m_back, &m_forward}) {
            for (TextSpan& place : *places)
                map.move(place);
        }
    }

    void follow(const document::Renames& renames) {
        for (std::vector<TextSpan>* places : {&m_back, &m_forward}) {
            for (TextSpan& place : *places)
                followRenames(place, renames);
        }
    }

private:
    static constexpr size_t longest = 100;

    std::vector<TextSpan> m_back, m_forward;
};

} // namespace code
