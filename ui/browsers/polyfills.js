// Only as much of each as the UI needs. It shares a file with the gate, so it too is ES5.
(function () {
  function fill(owner, name, value) {
    if (!owner[name])
      Object.defineProperty(owner, name, { value: value, writable: true, configurable: true });
  }
  function at(index) {
    return this[index < 0 ? this.length + index : index];
  }
  fill(String.prototype, 'at', at);
  fill(Array.prototype, 'at', at);
  fill(Array.prototype, 'findLastIndex', function (test) {
    var index = this.length - 1;
    while (index >= 0 && !test(this[index], index, this)) index--;
    return index;
  });
  fill(Array.prototype, 'findLast', function (test) {
    return this[this.findLastIndex(test)];
  });
  fill(Array.prototype, 'toSorted', function (compare) {
    return this.slice().sort(compare);
  });
  fill(Array.prototype, 'toReversed', function () {
    return this.slice().reverse();
  });
  fill(Array.prototype, 'toSpliced', function () {
    var copy = this.slice();
    copy.splice.apply(copy, arguments);
    return copy;
  });
  fill(Array.prototype, 'with', function (index, item) {
    return this.toSpliced(index, 1, item);
  });
  fill(Object, 'hasOwn', function (owner, name) {
    return Object.prototype.hasOwnProperty.call(owner, name);
  });
  // All that the UI copies has come as JSON.
  fill(window, 'structuredClone', function (value) {
    return value === undefined ? value : JSON.parse(JSON.stringify(value));
  });
})();
