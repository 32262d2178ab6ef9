#pragma once

#include <QObject>

#include <functional>
#include <vector>

namespace common {

/// When an action or a control can be used: a test, and the signals after which it may come out differently.
class Condition {
public:
    /// `holds` is called for as long as `sender` lives.
    template <typename Sender, typename Signal>
    Condition(const Sender& sender, Signal changed, std::function<bool()> holds) : m_holds(std::move(holds)) {
        alsoAfter(sender, changed);
    }

    template <typename Sender, typename Signal>
    Condition& alsoAfter(const Sender& sender, Signal changed) {
        m_connectors.emplace_back([&sender, changed](const QObject* receiver, const std::function<void()>& update) {
            QObject::connect(&sender, changed, receiver, update);
        });
        return *this;
    }

    /// From now on, the action or widget is enabled just while this holds. Returns it.
    template <typename Target>
    Target* govern(Target* target) const {
        const auto update = [target, holds = m_holds] { target->setEnabled(holds()); };
        for (const auto& connect : m_connectors)
            connect(target, update);
        update();
        return target;
    }

private:
    std::function<bool()> m_holds;
    std::vector<std::function<void(const QObject*, const std::function<void()>&)>> m_connectors;
};

} // namespace common
