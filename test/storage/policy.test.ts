import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { policyPath, readPolicy } from '../../storage/policy.ts';
import { temporaryFolder } from './records/support.ts';

function saved(text: string) {
  const path = join(temporaryFolder(), 'policy.json');
  writeFileSync(path, text);
  return path;
}

describe('the policy file', () => {
  it('has a place on each system', () => {
    expect(policyPath('linux')).toBe('/etc/semeion/policy.json');
    expect(policyPath('darwin')).toBe('/Library/Application Support/Semeion/policy.json');
    expect(policyPath('win32', { ProgramData: 'D:\\Data' })).toBe('D:\\Data\\Semeion\\policy.json');
  });

  it('sets nothing when there is none', () => {
    expect(readPolicy([join(temporaryFolder(), 'policy.json'), ''])).toEqual({});
  });

  it('is read as Notepad saves it, and outranks any later one', () => {
    const [backupFolder, knowledgePack] = [resolve('backups'), resolve('clinic.sqlite')];
    const policy = {
      letterhead: 'Clinique Été\nRue 1',
      lockMinutes: 5,
      retentionDays: 90,
      backupFolder,
      knowledgePack,
    };
    const path = saved(`\ufeff${JSON.stringify(policy, null, 2).replaceAll('\n', '\r\n')}`);
    expect(readPolicy([path, saved('{"lockMinutes": 60}')])).toEqual(policy);
  });

  it.each([
    ['{"lockMinutes": 5,}', 'not valid JSON'],
    ['{"lockMinute": 5}', 'lockMinute'],
    ['{"lockMinutes": "5"}', 'lockMinutes: .*number'],
    ['{"retentionDays": 0}', 'retentionDays'],
    ['{"backupFolder": "backups"}', 'backupFolder: Expected a full path'],
  ])('names the file and the fault in %s', (text, fault) => {
    expect(() => readPolicy([saved(text)])).toThrow(new RegExp(`policy\\.json: .*${fault}`));
  });
});
