// What the processes keep in Redis, and the Lua scripts that change it. Redis runs each script as one step.

const LEASE_PREFIX = 'lease:';
/** A hash of a room's `owner`, its Colyseus `entry`, and the `list` that it is on, if any. */
const ROOM_PREFIX = 'room:';
/** A set of the codes of one process's rooms. */
const OWNED_PREFIX = 'owned:';
/** A sorted set of process ids, by when each one's lease ends on Redis's clock. */
const LEASE_ENDS = 'lease-ends';

/** A sorted set of process ids, by how full each is. */
export const LOADS = 'loads';
/** The key that exists for as long as a process is alive. */
export const leaseOf = (processId: string) => `${LEASE_PREFIX}${processId}`;
export const roomOf = (code: string) => `${ROOM_PREFIX}${code}`;
/** A sorted set of the codes of one game's listed parties, the most inviting first. */
export const listOf = (game: string) => `listed:${game}`;

const FUNCTIONS = `
  local function isAlive(process) return redis.call('EXISTS', '${LEASE_PREFIX}' .. process) == 1 end
  local function ownerOf(code) return redis.call('HGET', '${ROOM_PREFIX}' .. code, 'owner') end
  local function erase(code)
    local owner, list = unpack(redis.call('HMGET', '${ROOM_PREFIX}' .. code, 'owner', 'list'))
    if not owner then return end
    if list ~= '' then redis.call('ZREM', list, code) end
    redis.call('SREM', '${OWNED_PREFIX}' .. owner, code)
    redis.call('DEL', '${ROOM_PREFIX}' .. code)
  end
  local function eraseRoomsOf(process)
    for _, code in ipairs(redis.call('SMEMBERS', '${OWNED_PREFIX}' .. process)) do erase(code) end
  end`;

/** Writes a room unless a living process has its code. Only a renewal may write over its own process's. */
export const CLAIM = `${FUNCTIONS}
  local code, process, kind, entry, list, rank = unpack(ARGV)
  local owner = ownerOf(code)
  if owner and isAlive(owner) and not (owner == process and kind == 'renewal') then return 0 end
  erase(code)
  redis.call('HSET', '${ROOM_PREFIX}' .. code, 'owner', process, 'entry', entry, 'list', list)
  redis.call('SADD', '${OWNED_PREFIX}' .. process, code)
  redis.call('ZADD', '${LEASE_ENDS}', 'NX', 0, process)
  if list ~= '' then redis.call('ZADD', list, rank, code) end
  return 1`;

export const UNCLAIM = `${FUNCTIONS}
  local code, process = unpack(ARGV)
  if ownerOf(code) == process then erase(code) end`;

/** The first entries of a list. A dead process's rooms are erased on the way, so they take no places. */
export const READ_LIST = `${FUNCTIONS}
  local list, limit, entries = ARGV[1], tonumber(ARGV[2]), {}
  while #entries < limit do
    local code = redis.call('ZRANGE', list, #entries, #entries)[1]
    if not code then break end
    local owner, entry = unpack(redis.call('HMGET', '${ROOM_PREFIX}' .. code, 'owner', 'entry'))
    if owner and isAlive(owner) then
      table.insert(entries, entry)
    else
      if owner then eraseRoomsOf(owner) end
      redis.call('ZREM', list, code)
    end
  end
  return entries`;

/**
 * Renews a process's lease, and clears up after one process whose lease has ended, if there is any. Answers with
 * whether the lease still held, and with the id of the dead process.
 */
export const BEAT = `${FUNCTIONS}
  local process, release, leaseMs, load = unpack(ARGV)
  local seconds, microseconds = unpack(redis.call('TIME'))
  local now = seconds * 1000 + math.floor(microseconds / 1000)
  local hadLease = isAlive(process) and 1 or 0
  redis.call('SET', '${LEASE_PREFIX}' .. process, release, 'PX', leaseMs)
  redis.call('ZADD', '${LEASE_ENDS}', now + leaseMs, process)
  redis.call('ZADD', '${LOADS}', load, process)
  local dead = redis.call('ZRANGEBYSCORE', '${LEASE_ENDS}', '-inf', now, 'LIMIT', 0, 1)[1]
  if not dead or isAlive(dead) then return { hadLease } end
  eraseRoomsOf(dead)
  redis.call('ZREM', '${LEASE_ENDS}', dead)
  redis.call('ZREM', '${LOADS}', dead)
  return { hadLease, dead }`;

/** A lock that has lapsed may be another process's by now. */
export const UNLOCK = `if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end`;
