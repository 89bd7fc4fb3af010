// What outlives a reload. Each tab keeps its own copy, and a new tab starts from the latest.

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    const text = sessionStorage.getItem(versioned(key)) ?? localStorage.getItem(versioned(key));
    return text === null ? otherwise : JSON.parse(text);
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} False if the browser's storage is full or turned off.
 */
export function remember(key, value) {
  try {
    const text = JSON.stringify(value);
    sessionStorage.setItem(versioned(key), text);
    localStorage.setItem(versioned(key), text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Keeps the latest file of many puzzles, which may be too large for the storage above.
 * @param {string} id
 * @param {Blob} file
 */
export async function rememberFile(id, file) {
  await caches.delete(versioned("file"));
  await (await caches.open(versioned("file"))).put(id, new Response(file));
}

/**
 * @param {string} id
 * @returns {Promise<Blob | undefined>}
 */
export async function recallFile(id) {
  return (await caches.match(id))?.blob();
}

/** @param {string} key */
function versioned(key) {
  return `ninefold.1.${key}`;
}
