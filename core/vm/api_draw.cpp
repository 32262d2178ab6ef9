#include "vm/api.h"
#include "vm/call.h"

namespace vm {

Bindings drawBindings() {
    return {};
}

} // namespace vm
