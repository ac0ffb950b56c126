/**
 * A copy that shares no memory with the text it was cut from. V8 keeps all of a text alive for any
 * part of it, and a name can be remembered long after its document.
 */
export function detached<Value>(value: Value): Value {
  return structuredClone(value);
}
