#include "vm/runtime/heap_walk.h"

#include <span>

namespace vm {
namespace {

using Visit = std::function<void(GCObject*&)>;

void visitValue(TValue& value, const Visit& visit) {
    if (iscollectable(&value))
        visit(value.value_.gc);
}

template <class Object>
void visitPointer(Object*& pointer, const Visit& visit) {
    auto* object = reinterpret_cast<GCObject*>(pointer);
    if (object)
        visit(object);
    pointer = reinterpret_cast<Object*>(object);
}

void visitTable(Table& table, const Visit& visit) {
    visitPointer(table.metatable, visit);
    for (TValue& item : std::span(table.array, table.alimit))
        visitValue(item, visit);
    for (Node& node : std::span(table.node, allocsizenode(&table))) {
        if (isempty(gval(&node)))
            continue;
        visitValue(*gval(&node), visit);
        if (keyiscollectable(&node))
            visit(node.u.key_val.gc);
    }
}

void visitPrototype(Proto& prototype, const Visit& visit) {
    visitPointer(prototype.cache, visit);
    for (TValue& constant : std::span(prototype.k, prototype.sizek))
        visitValue(constant, visit);
    for (Proto*& inner : std::span(prototype.p, prototype.sizep))
        visitPointer(inner, visit);
    for (Upvaldesc& upvalue : std::span(prototype.upvalues, prototype.sizeupvalues))
        visitPointer(upvalue.name, visit);
    for (LocVar& local : std::span(prototype.locvars, prototype.sizelocvars))
        visitPointer(local.varname, visit);
}

} // namespace

void visitReferences(GCObject* object, const Visit& visit) {
    switch (object->tt) {
    case LUA_VTABLE: visitTable(*gco2t(object), visit); break;
    case LUA_VPROTO: visitPrototype(*gco2p(object), visit); break;
    case LUA_VUPVAL: visitValue(*gco2upv(object)->v.p, visit); break;
    case LUA_VLCL:
        visitPointer(gco2lcl(object)->p, visit);
        for (UpVal*& upvalue : std::span(&gco2lcl(object)->upvals[0], gco2lcl(object)->nupvalues))
            visitPointer(upvalue, visit);
        break;
    case LUA_VCCL:
        for (TValue& upvalue : std::span(&gco2ccl(object)->upvalue[0], gco2ccl(object)->nupvalues))
            visitValue(upvalue, visit);
        break;
    case LUA_VTHREAD:
        for (StackValue& slot : std::span(gco2th(object)->stack.p, gco2th(object)->top.p))
            visitValue(slot.val, visit);
        break;
    default: break;
    }
}

std::vector<GCObject*> reachableObjects(global_State& state) {
    std::vector<GCObject*> objects;
    const Visit add = [&](GCObject* object) {
        if (!testbit(object->marked, TESTBIT)) {
            l_setbit(object->marked, TESTBIT);
            objects.push_back(object);
        }
    };
    visitValue(state.l_registry, add);
    for (size_t next = 0; next < objects.size();)
        visitReferences(objects[next++], add);
    for (GCObject* object : objects)
        resetbit(object->marked, TESTBIT);
    return objects;
}

void freeUnusedPrototypes(lua_State* L, const std::vector<GCObject*>& reachable) {
    for (GCObject* object : reachable)
        l_setbit(object->marked, TESTBIT);
    // The collector may yet meet a dead closure, in a slot of a stack that has not been used since.
    for (GCObject* object = G(L)->allgc; object; object = object->next) {
        if (object->tt == LUA_VLCL && gco2lcl(object)->p && !testbit(gco2lcl(object)->p->marked, TESTBIT))
            gco2lcl(object)->p = nullptr;
    }
    for (GCObject** link = &G(L)->allgc; *link;) {
        GCObject* const object = *link;
        if (object->tt == LUA_VPROTO && !testbit(object->marked, TESTBIT)) {
            *link = object->next;
            luaF_freeproto(L, gco2p(object));
        } else {
            link = &object->next;
        }
    }
    for (GCObject* object : reachable)
        resetbit(object->marked, TESTBIT);
}

} // namespace vm
