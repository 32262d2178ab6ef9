#include "lang/builtins/builtins.h"

#include <algorithm>

namespace lang {

Role Builtin::roleOf(size_t argument, size_t count) const {
    for (const std::vector<Role>& form : forms) {
        if (form.size() >= count || &form == &forms.back())
            return argument < form.size() ? form[argument] : Role::Other;
    }
    return Role::Other;
}

const Builtin* findBuiltin(std::string_view name) {
    const auto all = builtins();
    const auto found = std::ranges::lower_bound(all, name, {}, &Builtin::name);
    return found != all.end() && found->name == name ? &*found : nullptr;
}

std::string localBuiltins() {
    std::string names;
    for (const Builtin& builtin : builtins()) {
        if (builtin.has(Builtin::IsLocal))
            names.append(names.empty() ? "" : ", ").append(builtin.name);
    }
    return names;
}

} // namespace lang
