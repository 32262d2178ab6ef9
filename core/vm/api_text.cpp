#include "vm/api.h"
#include "vm/call.h"

namespace vm {

Bindings textBindings() {
    return {};
}

} // namespace vm
